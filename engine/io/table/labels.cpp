#include "io/table/labels.h"

#include "io/support/message.h"

#include <unordered_map>

namespace warpbench::io {

uint32_t& LabelSet::slotOf(std::string_view text)
{
    const size_t mask = m_slots.size() - 1;
    size_t slot = std::hash<std::string_view>()(text) & mask;
    while (m_slots[slot] != 0 && m_labels[m_slots[slot] - 1] != text) {
        slot = (slot + 1) & mask;
    }
    return m_slots[slot];
}

uint32_t LabelSet::add(std::string_view text)
{
    if (2 * m_labels.size() >= m_slots.size()) {
        m_slots.assign(std::max<size_t>(2 * m_slots.size(), 8), 0);
        for (size_t index = 0; index < m_labels.size(); ++index) {
            slotOf(m_labels[index]) = static_cast<uint32_t>(index + 1);
        }
    }
    uint32_t& slot = slotOf(text);
    if (slot == 0) {
        m_labels.emplace_back(text);
        slot = static_cast<uint32_t>(m_labels.size());
    }
    return slot - 1;
}

std::shared_ptr<const std::vector<std::string>> LabelSet::take()
{
    m_labels.resize(std::max<size_t>(m_labels.size(), 1));
    return std::make_shared<const std::vector<std::string>>(std::move(m_labels));
}

void makeNamesUnique(std::vector<Column>& columns)
{
    std::unordered_map<std::string, size_t> uses;
    for (size_t index = 0; index < columns.size(); ++index) {
        std::string& name = columns[index].name;
        const std::string given = name.empty() ? formatted("column{}", index + 1) : name;
        name = given;
        while (!uses.emplace(name, 1).second) {
            name = formatted("{}_{}", given, ++uses[given]);
        }
    }
}

} // namespace warpbench::io
