#include "command.hpp"

#include "support/words.hpp"

namespace mazecat {

const std::vector<std::string>& Arguments::all(const Parameter& parameter) const {
    static const std::vector<std::string> none;
    const auto found = values.find(parameter.name);
    return found == values.end() ? none : found->second;
}

std::optional<std::uint64_t> Arguments::number(const Parameter& parameter, std::uint64_t least,
                                               std::uint64_t most) const {
    if (!has(parameter)) return std::nullopt;
    const std::optional<std::uint64_t> value = parse_number<std::uint64_t>(text(parameter));
    if (value && *value >= least && *value <= most) return value;
    throw UsageError("{} takes a whole number from {} to {}, not '{}'", split(parameter.name, ",").back(), least, most,
                     text(parameter));
}

std::vector<Parameter> operator+(std::vector<Parameter> first, const std::vector<Parameter>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace mazecat
