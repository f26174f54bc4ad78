#include "command.hpp"

#include <algorithm>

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

std::size_t Arguments::place_of_choice(const Parameter& parameter) const {
    const std::vector<std::string_view> listed = split(parameter.value, "|");
    const std::vector<std::string> words(listed.begin(), listed.end());
    const std::string typed = text(parameter);
    const auto found = std::find(words.begin(), words.end(), lower_case(typed));
    if (found != words.end()) return found - words.begin();
    throw UsageError("{} takes {} or {}, not '{}'{}", parameter.name, join(std::span(words).first(words.size() - 1)),
                     words.back(), typed, typed.size() > 1 ? did_you_mean(typed, words) : "");
}

std::vector<Parameter> operator+(std::vector<Parameter> first, const std::vector<Parameter>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace mazecat
