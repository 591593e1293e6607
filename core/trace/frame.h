#pragma once

#include "core/trace/trace.h"
#include "core/zeroed_array.h"

#include <bit>
#include <span>

namespace polku {

/// A cell's state in a sheet: the event that last marked it, and the role that this gave it. Everything else about
/// the cell is read from that event, so replaying one is a single small write.
class Slot {
public:
    Slot() = default;
    constexpr Slot(std::size_t event, Role role)
        : m_bits(static_cast<std::uint32_t>((event << kRoleBits) | indexOf(role))) {}

    [[nodiscard]] constexpr std::size_t event() const { return m_bits >> kRoleBits; }
    [[nodiscard]] constexpr Role role() const { return static_cast<Role>(m_bits & ((1U << kRoleBits) - 1)); }

    friend constexpr bool operator==(Slot, Slot) = default;

private:
    static constexpr unsigned kRoleBits = 5;
    static_assert(kCellRoleCount <= (1U << kRoleBits));
    static_assert(kRecordingBytes / Chunk::kBytes * Chunk::kEvents < (1U << (32 - kRoleBits)));

    std::uint32_t m_bits;
};

/// A value with just the precision that a colour needs: the upper half of a float.
class Heat {
public:
    Heat() = default;
    explicit Heat(Cost value)
        : m_bits(static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(static_cast<float>(value)) >> kDropped)) {}

    [[nodiscard]] float value() const { return std::bit_cast<float>(std::uint32_t{m_bits} << kDropped); }

private:
    static constexpr unsigned kDropped = 15;

    std::uint16_t m_bits;
};

/// The state of every cell at one position of a trace. Moving costs the events passed over, either way.
class Frame {
public:
    /// A sheet's cells, by node, for code that reads a great many of them.
    struct SheetView {
        const Slot* cells = nullptr;
        /// Only for cells with a heat role.
        const Heat* heat = nullptr;
        /// A slot from before this event has been cleared.
        std::size_t clearedAt = 0;
    };

    struct Queue {
        std::size_t size = 0;
        /// The first entries, in the order in which they will be served.
        std::vector<Entry> head;
    };

    struct DrawnShape {
        Role role = Role::None;
        /// It draws or links.
        std::size_t event = 0;
    };

    explicit Frame(std::shared_ptr<const Trace> trace, Position position = {});

    [[nodiscard]] const Trace& trace() const { return *m_trace; }
    [[nodiscard]] const std::shared_ptr<const Trace>& sharedTrace() const { return m_trace; }
    /// Goes on with a longer record of the same run.
    void extend(std::shared_ptr<const Trace> longer) { m_trace = std::move(longer); }

    /// A position past the end shows the last step.
    void seek(Position position);
    /// Like `seek`, but stops at a whole step after about `mostEvents`. Returns whether it arrived.
    bool seekTowards(Position position, std::size_t mostEvents);
    /// For code that goes through the events itself. Only the sheets follow, until the next seek.
    void replayUpTo(std::size_t end) { applyUpTo(end); }

    [[nodiscard]] Position position() const { return m_position; }
    /// The details of the current step that have happened.
    [[nodiscard]] std::span<const Detail> detailsSoFar() const;
    /// The detail to explain: the headline of a whole step.
    [[nodiscard]] const Detail& detail() const;
    [[nodiscard]] const Detail& headline() const { return m_details.front(); }
    [[nodiscard]] std::size_t eventsApplied() const { return m_applied; }

    [[nodiscard]] SheetView sheet(std::size_t sheet) const;
    [[nodiscard]] std::optional<Entry> entryAt(std::size_t sheet, Node node) const;
    /// Not for a sheet of sites.
    [[nodiscard]] std::optional<Entry> entryAt(std::size_t sheet, Cell cell) const {
        return entryAt(sheet, m_trace->layout().nodeAt(cell));
    }
    /// See `Entry::aim`.
    [[nodiscard]] Cell aimOf(std::size_t sheet) const;
    /// See `Entry::companions`.
    [[nodiscard]] decltype(Entry::companions) companionsAt(std::size_t sheet, Node node) const;
    /// The value that an event of the current step replaced.
    [[nodiscard]] std::optional<Cost> valueBefore(const Detail& detail) const;
    [[nodiscard]] Queue queue(std::size_t sheet, std::size_t mostEntries) const;
    /// Those added since the sheet was cleared.
    [[nodiscard]] std::span<const DrawnShape> shapes(std::size_t sheet) const;

    /// 0 in a trace whose units do not walk.
    [[nodiscard]] Tick tick() const { return m_trace->tickAt(m_position.step); }

private:
    struct SheetState {
        ZeroedArray<Slot> cells;
        ZeroedArray<Heat> heat;
        /// Whether a block of nodes may hold a queued cell. `queue` looks only there, and corrects what it finds.
        mutable ZeroedArray<bool> mayBeQueued;
        std::size_t clearedAt = 0;
        std::vector<DrawnShape> shapes;

        [[nodiscard]] bool holds(Slot slot) const { return slot.role() != Role::None && slot.event() >= clearedAt; }
    };

    /// Slots, all alike, that an area covered one after another.
    struct Covered {
        Slot slot;
        std::uint32_t count = 0;
    };

    /// A verb's meaning, as the replay loops want it.
    struct Rule {
        Effect effect = Effect::Say;
        Role role = Role::None;
        SheetState* sheet = nullptr;
    };

    using Replaced = std::array<Slot, Chunk::kEvents>;

    static constexpr std::size_t kQueueBlock = 32;

    void applyUpTo(std::size_t end);
    void undoDownTo(std::size_t end);
    void applyRare(std::size_t index, Slot& replaced);
    void undoRare(std::size_t index, Slot replaced);
    void cover(const Box& box, SheetState& sheet, Slot slot);
    void uncover(const Box& box, SheetState& sheet);
    void restore(SheetState& sheet, std::size_t node, Slot earlier) const;
    [[nodiscard]] Entry entryOf(std::size_t sheet, Slot slot, Node node) const;

    std::shared_ptr<const Trace> m_trace;
    std::vector<SheetState> m_sheets;
    std::vector<Rule> m_rules;
    /// For each event, the slot that it overwrote: all that stepping back needs.
    std::vector<std::unique_ptr<Replaced>> m_replaced;
    /// The same for areas, the latest last.
    std::vector<Covered> m_covered;
    std::size_t m_applied = 0;
    Position m_position;
    std::vector<Detail> m_details;
};

} // namespace polku
