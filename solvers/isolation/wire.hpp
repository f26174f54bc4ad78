// Values as bytes, for the pipe between a worker and its parent. Both are the same program, so there is no versioning.
// A struct lists its members once, in a function fields(wire, value) that calls wire(members...).
#pragma once

#include <cstring>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

#include "support/error.hpp"

namespace mazecat {

class WireWriter {
public:
    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    std::string bytes;

private:
    template <class T>
    void put(const T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (requires { value.data(); }) {
            put(value.size());
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                bytes.reserve(bytes.size() + value.size() * sizeof value[0] + 1024);
                bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
            } else {
                for (const auto& element : value) put(element);
            }
        } else if constexpr (requires { typename T::mapped_type; }) {
            put(value.size());
            for (const auto& [key, mapped] : value) (*this)(key, mapped);
        } else {
            fields(*this, const_cast<T&>(value));
        }
    }
};

// Throws if the bytes run out: a faulty plugin may have scribbled on the worker.
class WireReader {
public:
    explicit WireReader(std::string_view bytes) : rest_(bytes) {}

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

private:
    void copy_to(void* target, std::size_t size) {
        if (size != 0) std::memcpy(target, rest_.data(), checked(size));
        rest_.remove_prefix(size);
    }

    std::size_t checked(std::size_t size) const {
        if (size > rest_.size()) throw Error("the solver's process sent a garbled reply");
        return size;
    }

    std::size_t get_size() {
        std::size_t size = 0;
        get(size);
        return checked(size);
    }

    template <class T>
    void get(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            copy_to(&value, sizeof value);
        } else if constexpr (requires { value.data(); }) {
            value.resize(get_size());
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                copy_to(value.data(), value.size() * sizeof value[0]);
            } else {
                for (auto& element : value) get(element);
            }
        } else if constexpr (requires { typename T::mapped_type; }) {
            for (std::size_t left = get_size(); left > 0; --left) {
                typename T::key_type key;
                get(key);
                get(value[key]);
            }
        } else {
            fields(*this, value);
        }
    }

    std::string_view rest_;
};

template <class T>
std::string to_wire(const T& value) {
    WireWriter writer;
    writer(value);
    return std::move(writer.bytes);
}

template <class T>
T from_wire(std::string_view bytes) {
    T value{};
    WireReader{bytes}(value);
    return value;
}

}  // namespace mazecat
