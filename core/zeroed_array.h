#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace polku {

/// An array of zeros whose untouched pages cost nothing, so a short search on a huge map stays cheap.
template <class T>
    requires std::is_trivially_copyable_v<T>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size) : m_items(static_cast<T*>(std::calloc(size, sizeof(T)))), m_size(size) {
        if (!m_items && size > 0) {
            throw std::bad_alloc();
        }
    }

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] T* data() { return m_items.get(); }
    [[nodiscard]] const T* data() const { return m_items.get(); }
    T& operator[](std::size_t index) { return m_items.get()[index]; }
    const T& operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> m_items;
    std::size_t m_size = 0;
};

} // namespace polku
