#include "host/call.hpp"

#include "support/unicode.hpp"

namespace mazecat {
namespace {

std::string describe(mazecat_status status) {
    switch (status) {
        case MAZECAT_DECLINED:
            return "the solver declined this maze";
        case MAZECAT_CANCELLED:
            return "cancelled";
        case MAZECAT_OUT_OF_MEMORY:
            return "out of memory";
        default:
            return fmt::format("the solver returned status {} and gave no reason", status);
    }
}

}  // namespace

// No exception may pass through the plugin, so a failure to store waits for check().
template <class Work>
void Call::receive(void* host, Work work) noexcept {
    Call& call = *static_cast<Call*>(host);
    try {
        work(call);
    } catch (const std::exception&) {
        call.out_of_memory_ = true;
    }
}

Call::Call(const CancelFlag* cancel) : cancel_(cancel) {
    abi_.size = sizeof abi_;
    abi_.host = this;
    abi_.cancelled = [](void* host) -> std::int32_t {
        const CancelFlag* flag = static_cast<Call*>(host)->cancel_;
        return flag != nullptr && flag->load(std::memory_order_relaxed) ? 1 : 0;
    };
    abi_.explain = [](void* host, const char* text) {
        receive(host, [&](Call& call) { call.explanation_ = text == nullptr ? "" : text; });
    };
    abi_.add_cells = [](void* host, const std::uint32_t* more, std::uint64_t count) {
        receive(host, [&](Call& call) { call.cells.insert(call.cells.end(), more, more + count); });
    };
    abi_.add_bytes = [](void* host, const void* more, std::uint64_t count) {
        receive(host, [&](Call& call) { call.bytes.append(static_cast<const char*>(more), count); });
    };
    abi_.count = [](void* host, const char* name, std::uint64_t amount) {
        if (name != nullptr) receive(host, [&](Call& call) { call.counters[well_formed(name)] += amount; });
    };
}

void Call::check(mazecat_status status) {
    const std::string explanation = std::exchange(explanation_, "");
    if (std::exchange(out_of_memory_, false)) status = MAZECAT_OUT_OF_MEMORY;
    if (status != MAZECAT_OK) throw SolverError(status, explanation.empty() ? describe(status) : explanation);
}

}  // namespace mazecat
