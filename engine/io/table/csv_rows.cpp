#include "io/table/csv_rows.h"

#include "core/message.h"
#include "io/support/scanner.h"

#include <fast_float/fast_float.h>

#include <array>
#include <bit>

namespace warpbench::io {
namespace {

constexpr auto missingReal = std::bit_cast<uint64_t>(std::numeric_limits<double>::quiet_NaN());

uint8_t flagsOfNumber(double value, std::string_view text)
{
    if (text.find_first_not_of("-0123456789") != std::string_view::npos) {
        return HasNumber | HasFraction;
    }
    const uint8_t flags = HasNumber | (value < 0 ? HasNegative : 0);
    if (std::abs(value) < 0x1p53) {
        return flags;
    }
    int64_t asSigned = 0;
    uint64_t asUnsigned = 0;
    if (parseAll(text, asSigned)) {
        return flags | HasLong;
    }
    return flags | (parseAll(text, asUnsigned) ? HasLong | HasAboveSigned : HasFraction);
}

class BlockParser {
public:
    BlockParser(const InputFile& file, const CsvLayout& layout, const std::vector<CsvKind>& kinds,
                std::string_view text)
        : m_file(file),
          m_layout(layout),
          m_kinds(kinds),
          m_cursor(text, layout.delimiter),
          m_options(fast_float::chars_format::general | fast_float::chars_format::no_infnan,
                    layout.decimal == ',' ? ',' : '.')
    {
        m_block.flags.resize(kinds.size());
        m_block.cells.reserve(text.size() / 6);
    }

    CsvBlock parse()
    {
        while (!m_cursor.atEnd()) {
            if (!skipIfNoRow()) {
                readRow();
            }
            if (m_cursor.openQuote() != nullptr) {
                throw m_file.errorAtLine(m_cursor.openQuote(),
                                         phrase("a quote opens here and never closes; the file may be truncated"));
            }
        }
        return std::move(m_block);
    }

private:
    // Empty rows, comments, and the header again where files were joined.
    bool skipIfNoRow()
    {
        const std::string_view rest(m_cursor.position(), m_cursor.end());
        const std::array<char, 5> fillers = {' ', '\t', '\r', m_layout.delimiter, '"'};
        const size_t first = rest.find_first_not_of({fillers.data(), fillers.size()});
        CsvCursor ahead = m_cursor;
        bool skip = false;
        if (first == std::string_view::npos || rest[first] == '\n') {
            skip = std::ranges::all_of(ahead.record(), [](const CsvField& field) { return field.text.empty(); }) &&
                   ahead.openQuote() == nullptr;
        } else if (rest.front() == '#') {
            const std::vector<CsvField> fields = ahead.record();
            skip =
                !spellsMissing(fields.front().text) && (m_layout.startsWithNumbers || fields.size() != m_kinds.size());
        } else if (m_kinds.size() > 1 && !m_layout.headerLine.empty() && rest.starts_with(m_layout.headerLine)) {
            skip = !std::ranges::all_of(
                ahead.record(), [](const CsvField& field) { return field.text.empty() || isNumber(field.text); });
        }
        m_cursor = skip ? ahead : m_cursor;
        return skip;
    }

    void readRow()
    {
        const char* start = m_cursor.position();
        const size_t width = m_kinds.size();
        const size_t firstCell = m_block.cells.size();
        m_block.cells.resize(firstCell + width);
        const bool quick = m_layout.decimal != m_layout.delimiter;
        size_t column = 0;
        bool more = true;
        for (; more && column < width; ++column) {
            if (!quick || m_kinds[column] != CsvKind::Real ||
                !readPlainReal(m_block.cells[firstCell + column], m_block.flags[column])) {
                store(m_cursor.field(), firstCell + column, column);
            }
            more = m_cursor.nextField();
        }
        if (column < width) {
            m_block.firstShortRow = m_block.shortRows++ == 0 ? start : m_block.firstShortRow;
        }
        for (; column < width; ++column) {
            store({}, firstCell + column, column);
        }
        if (more) {
            requireNoMoreCells(start);
        }
    }

    // Nearly every cell of a large file takes this path.
    bool readPlainReal(uint64_t& cell, uint8_t& flags)
    {
        m_cursor.skipBlanks();
        const char* first = m_cursor.position();
        double value = 0;
        const auto [stop, fault] = fast_float::from_chars_advanced(first, m_cursor.end(), value, m_options);
        if (fault != std::errc() || !m_cursor.tryEndAt(stop)) {
            return false;
        }
        cell = std::bit_cast<uint64_t>(value);
        if ((flags & HasFraction) == 0) {
            flags |= flagsOfNumber(value, {first, stop});
        }
        return true;
    }

    // A cell typed with the other decimal mark has one meaning too, except that between commas "1,2" may be a list.
    std::string numberIn(std::string_view text) const
    {
        std::string plain = plainNumber(text, m_layout.decimal);
        const bool mayBeList = m_layout.delimiter == ',' && m_layout.decimal == '.';
        return plain.empty() && !mayBeList ? plainNumber(text, 0) : plain;
    }

    void store(const CsvField& field, size_t cell, size_t column)
    {
        const CsvKind kind = m_kinds[column];
        uint8_t& flags = m_block.flags[column];
        if (kind == CsvKind::Text && !field.text.empty()) {
            m_block.labels.push_back({cell, field});
            return;
        }
        const std::string plain = field.text.empty() || (flags & HasText) != 0 ? "" : numberIn(field.text);
        if (plain.empty()) {
            flags |= (flags & HasText) == 0 && spellsMissing(field.text) ? HasMissing : HasText;
            if (kind == CsvKind::Real) {
                m_block.cells[cell] = missingReal;
            } else {
                m_block.missingCells.push_back(cell);
            }
            return;
        }
        double real = 0;
        parseAll(plain, real);
        flags |= flagsOfNumber(real, plain);
        int64_t whole = 0;
        if (kind == CsvKind::Real) {
            m_block.cells[cell] = std::bit_cast<uint64_t>(real);
        } else if (!parseAll(plain, m_block.cells[cell]) && parseAll(plain, whole)) {
            m_block.cells[cell] = static_cast<uint64_t>(whole);
        }
    }

    void requireNoMoreCells(const char* rowStart)
    {
        const std::vector<CsvField> extra = m_cursor.record();
        if (!std::ranges::all_of(extra, [](const CsvField& field) { return field.text.empty(); })) {
            throw m_file.errorAtLine(
                rowStart, phrase("this row has {} fields but the table has {} columns; put quotes round a field "
                                 "that holds the delimiter, or set `delimiter` or `skip-lines`",
                                 m_kinds.size() + extra.size(), m_kinds.size()));
        }
    }

    const InputFile& m_file;
    const CsvLayout& m_layout;
    const std::vector<CsvKind>& m_kinds;
    CsvCursor m_cursor;
    fast_float::parse_options m_options;
    CsvBlock m_block;
};

} // namespace

CsvBlock parseCsvBlock(const InputFile& file, const CsvLayout& layout, const std::vector<CsvKind>& kinds,
                       std::string_view text)
{
    return BlockParser(file, layout, kinds, text).parse();
}

} // namespace warpbench::io
