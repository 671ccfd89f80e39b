#pragma once

#include "core/column.h"

namespace warpbench::io {

// The distinct texts of a column, numbered in the order in which they first come.
class LabelSet {
public:
    uint32_t add(std::string_view text);
    size_t size() const { return m_labels.size(); }
    // Never empty, so that a missing cell's 0 is an index too. Ends its use.
    std::shared_ptr<const std::vector<std::string>> take();

private:
    uint32_t& slotOf(std::string_view text);

    std::vector<std::string> m_labels;
    std::vector<uint32_t> m_slots; // an index plus 1
};

// Names a column that has no name after its place, and numbers names that come again.
void makeNamesUnique(std::vector<Column>& columns);

} // namespace warpbench::io
