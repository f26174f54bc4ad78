#pragma once

#include <filesystem>
#include <stdexcept>

#include "host/plugin.hpp"

namespace mazecat::test {

inline const std::vector<Plugin>& built_plugins() {
    static const std::vector<Plugin> plugins = [] {
        std::vector<Plugin> found;
        for (const auto& file : std::filesystem::directory_iterator(MAZECAT_BUILD_DIR "/lib/mazecat")) {
            found.emplace_back(file.path().string());
        }
        return found;
    }();
    if (plugins.empty()) throw std::runtime_error("no plugin has been built");
    return plugins;
}

inline Plugin built_plugin(const std::string& name) {
    return Plugin(MAZECAT_BUILD_DIR "/lib/mazecat/" + name + ".so");
}

}  // namespace mazecat::test
