#pragma once

#include "core/search/search_grid.h"

#include <memory>
#include <vector>

namespace polku {

/// What one thread keeps from run to run to be quick: derived maps and allocated memory. No result depends on it.
class Workspace {
public:
    [[nodiscard]] SearchGrid& grid() { return m_grid; }

    /// The workspace's object of type T, made on first use. An algorithm that needs two numbers them.
    template <class T>
    T& kept(int number = 0) {
        for (const Kept& kept : m_kept) {
            if (kept.type == &kTypeTag<T> && kept.number == number) {
                return *static_cast<T*>(kept.object.get());
            }
        }
        auto object = std::make_shared<T>();
        m_kept.push_back({.type = &kTypeTag<T>, .number = number, .object = object});
        return *object;
    }

private:
    /// Its address stands for the type; comparing `typeid`s would compare their names.
    template <class T>
    static inline char kTypeTag = 0;

    struct Kept {
        const char* type;
        int number;
        std::shared_ptr<void> object;
    };

    SearchGrid m_grid;
    std::vector<Kept> m_kept;
};

} // namespace polku
