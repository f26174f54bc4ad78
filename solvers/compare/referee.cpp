#include "compare/referee.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/search.hpp"
#include "host/index.hpp"
#include "run/verdict.hpp"
#include "support/random.hpp"

namespace mazecat {
namespace {

// Effort is counted in legs times open cells, not in seconds, so that a verdict is the same on every machine.
constexpr std::uint64_t effort_between_calls = 1 << 23;
constexpr std::uint64_t effort_on_sample = 1 << 25;
constexpr std::uint64_t effort_to_confirm = 1 << 29;
constexpr std::uint64_t least_sample = 8;

}  // namespace

Referee::Referee(const Maze& maze, const Route& route, std::optional<std::uint64_t> sample)
    : maze_(maze),
      route_(route),
      sample_(std::min<std::uint64_t>(sample.value_or(std::max(least_sample, legs_within(effort_on_sample))),
                                      route.legs.size())),
      truth_(route.legs.size(), unanswered) {}

Referee::ClaimId Referee::hear(const std::string& solver, std::vector<Steps> answers) {
    ClaimId claim = 0;
    while (claim < claims_.size() && claims_[claim].answers != answers) ++claim;
    if (claim == claims_.size()) claims_.push_back({std::move(answers)});
    if (claims_[claim].solvers.insert(solver).second) settled_ = false;
    return claim;
}

void Referee::settle(const std::function<void()>& meanwhile) {
    if (settled_) return;
    search(sampled_legs(), meanwhile);
    for (const Claim& claim : claims_) {
        if (const auto leg = first_against_published(claim)) search({*leg}, meanwhile);
    }
    // Each search refutes a claim, so a solver that is wrong on a million legs costs one.
    std::vector<const Claim*> left = standing();
    for (; left.size() > 1; left = standing()) {
        const std::vector<Steps>& answers = left[0]->answers;
        const auto disputed = std::mismatch(answers.begin(), answers.end(), left[1]->answers.begin()).first;
        search({static_cast<std::size_t>(disputed - answers.begin())}, meanwhile);
    }
    if (!left.empty()) {
        std::vector<std::size_t> doubtful = unconfirmed_legs(*left[0]);
        if (doubtful.size() <= legs_within(effort_to_confirm)) search(std::move(doubtful), meanwhile);
    }
    settled_ = true;
}

void Referee::judge(ClaimId claim, Result& result) const {
    result.answers = claims_[claim].answers;
    if (const std::vector<std::size_t> refuted = refuted_legs(claims_[claim]); !refuted.empty()) {
        const std::size_t leg = refuted.front();
        result.verdict = Verdict::wrong;
        result.message = fmt::format("{}: the host's search finds {}, got {} ({} wrong of {} searched)",
                                     describe_leg(maze_.grid, route_, leg), to_string(length_of(truth_[leg])),
                                     to_string(length_of(result.answers[leg])), refuted.size(), searched_);
    } else if (!settled_) {
        result.message = "not checked: the comparison was stopped";
    } else if (!route_.expected.empty()) {
        judge_by_expectations(maze_.grid, route_, result);
        if (result.verdict == Verdict::wrong) {
            result.message +=
                "; the host's search agrees with the solver there, so check the file and the maze's moves";
        }
    } else if (const std::size_t doubtful = unconfirmed_legs(claims_[claim]).size(); doubtful != 0) {
        result.message = fmt::format("nothing confirms {} of {} legs; add another solver, or --verify all", doubtful,
                                     route_.legs.size());
    } else {
        result.verdict = Verdict::right;
    }
}

// One from each of equal stretches: scenario files sort their legs by length.
std::vector<std::size_t> Referee::sampled_legs() const {
    Random random(route_.legs.size());
    std::vector<std::size_t> legs(sample_);
    for (std::uint64_t stretch = 0; stretch < sample_; ++stretch) {
        const std::uint64_t first = stretch * route_.legs.size() / sample_;
        const std::uint64_t end = (stretch + 1) * route_.legs.size() / sample_;
        legs[stretch] = first + random.below(static_cast<std::uint32_t>(end - first));
    }
    return legs;
}

std::vector<std::size_t> Referee::refuted_legs(const Claim& claim) const {
    std::vector<std::size_t> legs;
    for (std::size_t leg = 0; leg < truth_.size(); ++leg) {
        if (truth_[leg] != unanswered && truth_[leg] != claim.answers[leg]) legs.push_back(leg);
    }
    return legs;
}

// Those that are neither published, nor searched, nor answered alike by solvers of two names.
std::vector<std::size_t> Referee::unconfirmed_legs(const Claim& claim) const {
    std::vector<std::size_t> legs;
    if (!route_.expected.empty() || claim.solvers.size() > 1) return legs;
    std::vector<const Claim*> witnesses;
    for (const Claim& other : claims_) {
        if (other.solvers != claim.solvers) witnesses.push_back(&other);
    }
    for (std::size_t leg = 0; leg < truth_.size(); ++leg) {
        const auto agrees = [&](const Claim* witness) { return witness->answers[leg] == claim.answers[leg]; };
        if (truth_[leg] == unanswered && std::none_of(witnesses.begin(), witnesses.end(), agrees)) legs.push_back(leg);
    }
    return legs;
}

std::optional<std::size_t> Referee::first_against_published(const Claim& claim) const {
    for (std::size_t leg = 0; leg < route_.expected.size(); ++leg) {
        if (!route_.expected[leg].met_by(claim.answers[leg])) return leg;
    }
    return std::nullopt;
}

std::vector<const Referee::Claim*> Referee::standing() const {
    std::vector<const Claim*> left;
    for (const Claim& claim : claims_) {
        if (refuted_legs(claim).empty()) left.push_back(&claim);
    }
    return left;
}

void Referee::search(std::vector<std::size_t> legs, const std::function<void()>& meanwhile) {
    std::erase_if(legs, [&](std::size_t leg) { return truth_[leg] != unanswered; });
    const std::size_t at_once = std::max<std::size_t>(1, legs_within(effort_between_calls));
    for (std::size_t first = 0; first < legs.size(); first += at_once) {
        meanwhile();
        std::vector<Leg> asked(std::min(at_once, legs.size() - first));
        for (std::size_t i = 0; i < asked.size(); ++i) asked[i] = route_.legs[legs[first + i]];
        const std::vector<Steps> found = search_lengths(maze_.grid, asked);
        for (std::size_t i = 0; i < asked.size(); ++i) truth_[legs[first + i]] = found[i];
        searched_ += asked.size();
    }
}

std::uint64_t Referee::legs_within(std::uint64_t effort) const {
    return effort / maze_.shape.cells;
}

}  // namespace mazecat
