// An index as bytes: a header, each array after its size, and a checksum of all that and of the maze. Each part is
// padded to 16 bytes. Numbers are in the machine's byte order; on a machine of the other order the checksum fails.
#pragma once

#include "index.hpp"

namespace mazecat::labels {

void save_index(const Index& index, const sdk::Maze& maze, const sdk::Call& call);

// The result points into `saved`. Throws for any bytes that save_index() did not write for this maze, unless they were
// forged with their checksum; even then, finding lengths reads nothing outside them.
Index load_index(std::span<const std::byte> saved, const sdk::Maze& maze, const sdk::Call& call);

}  // namespace mazecat::labels
