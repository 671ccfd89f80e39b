#include "io/table/csv_fields.h"

#include "core/text.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>

namespace warpbench::io {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view noBreakSpace = "\u00a0";

bool removePrefix(std::string_view& text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view taken = text.substr(0, text.find_first_not_of(digits));
    text.remove_prefix(taken.size());
    return taken;
}

// Moves the digits before the decimal mark from `text` to `plain`. Returns false if their groups are wrong.
bool takeWholePart(std::string_view& text, char decimal, std::string& plain)
{
    const std::array<std::string_view, 6> marks = {
        decimal == '.' ? "," : ".", " ", "'", "\u2019", noBreakSpace, "\u202f"};
    const std::string_view lead = takeDigits(text);
    plain += lead;
    const auto* mark = std::ranges::find_if(marks, [text](std::string_view other) { return text.starts_with(other); });
    if (mark == marks.end()) {
        return true;
    }
    // The last group has three digits; Indian numbers have two in those before it.
    size_t length = 3;
    while (removePrefix(text, *mark)) {
        const std::string_view group = takeDigits(text);
        length = group.size();
        if (length != 3 && (length != 2 || *mark != ",")) {
            return false;
        }
        plain += group;
    }
    return length == 3 && !lead.empty() && lead.size() <= 3 && lead.front() != '0';
}

} // namespace

bool looksLikeFormula(std::string_view text)
{
    const size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

std::string CsvField::label() const
{
    std::string label;
    for (size_t i = text.starts_with('\'') && looksLikeFormula(text) ? 1 : 0; i < text.size(); ++i) {
        label += text[i];
        i += quoted && text.substr(i).starts_with("\"\"") ? 1 : 0;
    }
    return label;
}

const char* CsvCursor::closingQuote(const char* opening) const
{
    const char* quote = std::find(opening + 1, m_end, '"');
    while (m_end - quote > 1 && quote[1] == '"') {
        quote = std::find(quote + 2, m_end, '"');
    }
    return quote;
}

CsvField CsvCursor::field()
{
    skipBlanks();
    const char* first = m_at;
    const char* closing = m_at != m_end && *m_at == '"' ? closingQuote(m_at) : nullptr;
    if (closing == m_end) {
        m_openQuote = m_openQuote != nullptr ? m_openQuote : first;
        closing = nullptr;
    }
    m_at = std::find_if(closing != nullptr ? closing : m_at, m_end, [this](char letter) { return endsField(letter); });
    const char* last = m_at;
    while (last != first && isBlank(last[-1])) {
        --last;
    }
    // Quotes round only a part of a field are its own.
    return closing != nullptr && closing + 1 == last ? CsvField{{first + 1, closing}, true} : CsvField{{first, last}};
}

std::vector<CsvField> CsvCursor::record()
{
    std::vector<CsvField> fields = {field()};
    while (nextField()) {
        fields.push_back(field());
    }
    return fields;
}

void CsvCursor::skipLine()
{
    const size_t lineEnd = std::string_view(m_at, m_end).find('\n');
    m_at = lineEnd == std::string_view::npos ? m_end : m_at + lineEnd + 1;
}

void CsvCursor::skipRecords(size_t bytes)
{
    const char* start = m_at;
    m_at += std::min(bytes, static_cast<size_t>(m_end - m_at));
    skipLine();
    // Only a quote that starts a field can hide the end of a line.
    for (const char* from = start; from < m_at;) {
        const size_t found = std::string_view(from, m_at).find('"');
        if (found == std::string_view::npos) {
            return;
        }
        const char* quote = from + found;
        const char* before = quote;
        while (before != start && isBlank(before[-1]) && !endsField(before[-1])) {
            --before;
        }
        from = before == start || endsField(before[-1]) ? closingQuote(quote) : quote;
        if (from >= m_at) {
            m_at = from;
            skipLine();
        }
        from += from != m_end ? 1 : 0;
    }
}

bool spellsMissing(std::string_view text)
{
    static constexpr auto spellings = std::to_array<std::string_view>(
        {"",    "na",   "n/a",    "n.a.",   "nan",  "-nan", "null", "none",    "?",       "-",     "--",        ".",
         "\\n", "<na>", "\u2013", "\u2014", "#n/a", "#na",  "#nv",  "#div/0!", "#value!", "#num!", noBreakSpace});
    text = trimmed(text);
    return text.size() < 8 && std::ranges::find(spellings, lowerCase(text)) != spellings.end();
}

std::string plainNumber(std::string_view text, char decimal)
{
    if (decimal == 0) {
        const std::string withPoint = plainNumber(text, '.');
        const std::string withComma = plainNumber(text, ',');
        const bool open = !withComma.empty() && text.find(',') != std::string_view::npos;
        return withPoint.empty() ? withComma : (open ? "" : withPoint);
    }
    // Full-width digits, as Chinese and Japanese keyboards type them.
    std::string narrow;
    if (text.find("\xef\xbc") != std::string_view::npos) {
        narrow = QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString();
        text = narrow;
    }
    text = trimmed(text);
    removePrefix(text, noBreakSpace);
    text.remove_suffix(text.ends_with(noBreakSpace) ? noBreakSpace.size() : 0);
    std::string plain = removePrefix(text, "-") || removePrefix(text, "\u2212") ? "-" : "";
    if (plain.empty()) {
        removePrefix(text, "+");
    }
    if (!takeWholePart(text, decimal, plain) || text.starts_with('+')) {
        return {};
    }
    if (removePrefix(text, {&decimal, 1})) {
        plain += '.';
    }
    plain += text;
    double value = 0;
    return parseAll(plain, value) && !std::isnan(value) ? plain : "";
}

} // namespace warpbench::io
