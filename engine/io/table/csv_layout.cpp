#include "io/table/csv_layout.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"
#include "io/table/csv_dialect.h"

#include <QUtf8StringView>

#include <algorithm>
#include <array>

namespace warpbench::io {
namespace {

bool isText(const CsvField& field)
{
    return !spellsMissing(field.text) && !isNumber(field.text);
}

bool isUnit(const CsvField& field)
{
    static constexpr auto units = std::to_array<std::string_view>(
        {"mm", "cm",      "m", "km", "\u00b5m", "nm", "g",  "kg",  "mg",  "s", "ms",  "min", "h",   "Hz",
         "%",  "\u00b0C", "K", "V",  "A",       "N",  "Pa", "kPa", "MPa", "W", "deg", "rad", "m/s", "km/h"});
    return field.text == "-" || field.text.starts_with('[') || field.text.starts_with('(') ||
           std::ranges::count(units, field.text) != 0;
}

bool isTotal(const CsvField& field)
{
    static constexpr auto words =
        std::to_array<std::string_view>({"total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "总计"});
    return std::ranges::count(words, lowerCase(field.text.substr(0, field.text.find(':')))) != 0;
}

// Tells a sample's titles, header and data apart by what its last rows hold.
class HeaderFinder {
public:
    explicit HeaderFinder(const CsvSample& sample)
        : m_records(sample.records),
          m_width(sample.width),
          m_bySpaces(sample.delimiter == ' '),
          m_numeric(m_width),
          m_fractions(m_width)
    {
        std::vector<const CsvRecord*> rows;
        for (const CsvRecord& record : m_records) {
            if (!record.isComment && record.fields.size() == m_width) {
                rows.push_back(&record);
            }
        }
        for (size_t column = 0; column < m_width; ++column) {
            size_t numbers = 0;
            size_t texts = 0;
            for (const CsvRecord* row : std::span(rows).subspan(rows.size() / 2)) {
                const CsvField& field = row->fields[column];
                const bool number = isNumber(field.text);
                numbers += number ? 1 : 0;
                texts +=
                    !number && !spellsMissing(field.text) && !row->line.starts_with('#') && row->filled() > 1 ? 1 : 0;
                m_fractions[column] =
                    m_fractions[column] || (number && field.text.find_first_of(".,") != std::string_view::npos);
            }
            m_numeric[column] = numbers > 10 * texts;
        }
    }

    bool startsWithNumbers() const { return m_numeric.front(); }

    // The number of records where no row holds numbers.
    size_t firstRowOfNumbers() const
    {
        bool afterNames = false;
        for (size_t index = 0; index < m_records.size(); ++index) {
            const CsvRecord& record = m_records[index];
            const bool full = record.fields.size() >= m_width && 2 * record.filled() > m_width;
            if (!record.isComment && holdsNumbers(record) &&
                (full || afterNames || (textCount(record) == 0 && 2 * record.fields.size() > m_width))) {
                return index;
            }
            afterNames = afterNames || (!record.isComment && mayBeNames(record));
        }
        return m_records.size();
    }

    // The likeliest header before the record `end`, or else the number of records.
    size_t headerBefore(size_t end) const
    {
        const bool allText = end == m_records.size();
        size_t best = m_records.size();
        std::tuple<bool, bool, size_t, size_t> bestRank;
        size_t paragraph = 0;
        for (size_t index = 0; index < end; ++index) {
            const CsvRecord& record = m_records[index];
            paragraph += record.followsGap || record.isComment || m_width == 1 ? 1 : 0;
            const std::tuple rank(!record.isComment, record.fields.size() == m_width || index + 1 == end,
                                  allText ? 0 : textCount(record), allText ? 0 : paragraph);
            const bool usable = !record.isComment || (index + 1 == end && commentNames(record).size() == m_width);
            // A title of several words is not the header of a table that spaces delimit.
            const bool wordy = m_bySpaces && !record.isComment && record.fields.size() > m_width;
            if (usable && !wordy && mayBeNames(record) && (best == m_records.size() || rank > bestRank)) {
                best = index;
                bestRank = rank;
            }
        }
        return best;
    }

    // Years over other numbers, or 0, 1, 2... over fractions, as pandas writes them.
    bool namesColumnsByNumber(size_t index) const
    {
        std::vector<int> numbers;
        bool yearsBelow = false;
        bool fractionsBelow = true;
        const auto isYear = [](int number) { return number >= 1800 && number <= 2200; };
        const std::vector<CsvField>& fields = m_records[index].fields;
        const std::vector<CsvField>& last = m_records.back().fields;
        for (size_t column = 0; column < std::min({m_width, fields.size(), last.size()}); ++column) {
            if (int number = 0; parseAll(fields[column].text, number)) {
                numbers.push_back(number);
                yearsBelow = yearsBelow || (parseAll(last[column].text, number) && isYear(number));
                fractionsBelow = fractionsBelow && m_fractions[column];
            } else if (isNumber(fields[column].text)) {
                return false;
            }
        }
        if (numbers.size() < 2 || index + 1 == m_records.size() ||
            std::ranges::adjacent_find(numbers, std::greater_equal()) != numbers.end()) {
            return false;
        }
        const bool counting = numbers.front() == 0 && numbers.back() == std::ssize(numbers) - 1;
        return counting ? fractionsBelow || fields.front().text.empty()
                        : !yearsBelow && std::ranges::all_of(numbers, isYear);
    }

    // "# x y z", as NumPy writes a header.
    static std::vector<CsvField> commentNames(const CsvRecord& record)
    {
        std::vector<CsvField> names = record.fields;
        std::string_view& first = names.front().text;
        first = trimmed(first.substr(std::min(first.find_first_not_of('#'), first.size())));
        names.erase(names.begin(), names.begin() + (first.empty() && names.size() > 1 ? 1 : 0));
        return names;
    }

private:
    static size_t textCount(const CsvRecord& record) { return std::ranges::count_if(record.fields, isText); }

    bool holdsNumbers(const CsvRecord& record) const
    {
        bool any = false;
        for (size_t column = 0; column < std::min(m_width, record.fields.size()); ++column) {
            if (m_numeric[column] && isText(record.fields[column])) {
                return false;
            }
            any = any || (m_numeric[column] && isNumber(record.fields[column].text));
        }
        return any;
    }

    bool mayBeNames(const CsvRecord& record) const
    {
        const bool unnamedIndex = record.fields.size() == m_width && record.fields.front().text.empty();
        return 2 * (record.filled() + (unnamedIndex ? 1 : 0)) > m_width;
    }

    const std::vector<CsvRecord>& m_records;
    size_t m_width;
    bool m_bySpaces;
    std::vector<bool> m_numeric;
    std::vector<bool> m_fractions;
};

std::vector<std::string> namesFrom(const InputFile& file, const CsvSample& sample, size_t index)
{
    const CsvRecord& header = sample.records[index];
    std::vector<std::string> names;
    const bool bareMark = header.isComment && header.fields.size() == sample.width && header.fields.front().text == "#";
    for (const CsvField& field : header.isComment && !bareMark ? HeaderFinder::commentNames(header) : header.fields) {
        names.push_back(decodedLabel(file, field));
    }
    // R leaves out the name of its first column, the rows' names.
    const auto fillsLast = [&](const CsvRecord& row) {
        return row.fields.size() == sample.width && !row.fields.back().text.empty();
    };
    if (names.size() + 1 == sample.width &&
        std::ranges::all_of(std::span(sample.records).subspan(index + 1), fillsLast)) {
        names.emplace(names.begin());
    }
    names.resize(std::max(names.size(), sample.width));
    return names;
}

// Removes what is under a table: a row of totals, and lines with text in the first field only that cannot be rows.
void dropNotes(const InputFile& file, CsvLayout& layout, std::vector<std::string>& warnings)
{
    const char* firstNote = nullptr;
    const char* note = nullptr;
    std::string_view rest = layout.body;
    for (int lines = 0; lines < 32 && layout.names.size() > 1 && rest.size() > 1; ++lines) {
        const std::string_view line = rest.substr(rest.rfind('\n', rest.size() - 2) + 1);
        const CsvRecord record{line, CsvCursor(line, layout.delimiter).record()};
        const bool isShort = record.fields.size() < layout.names.size();
        rest.remove_suffix(line.size());
        if (record.filled() == 0) {
            firstNote = note;
        } else if (isTotal(record.fields.front()) && !rest.empty() &&
                   rest.find(record.fields.front().text) == std::string_view::npos) {
            firstNote = line.data();
            break;
        } else if (record.filled() > 1 || !isText(record.fields.front()) || std::ranges::count(line, '"') % 2 != 0 ||
                   rest.empty()) {
            break;
        } else {
            note = line.data();
            // A short last line with no end may be a row that was cut off.
            firstNote = layout.startsWithNumbers || (isShort && line.ends_with('\n')) ? note : firstNote;
        }
    }
    if (firstNote != nullptr) {
        if (*firstNote != '#') {
            warnings.push_back(
                phrase("line {}: the totals or notes under the table were left out", file.lineOf(firstNote)));
        }
        layout.body = {layout.body.begin(), firstNote};
    }
}

} // namespace

std::string decodedLabel(const InputFile& file, const CsvField& field)
{
    if (!QUtf8StringView(field.text).isValidUtf8() || field.text.find('\0') != std::string_view::npos) {
        throw file.errorAtLine(field.text.begin(),
                               phrase("{} is not UTF-8 text; set `encoding` to the one that the file was saved "
                                      "in, such as windows-1252, GB18030 or UTF-16LE",
                                      excerpt(field.text)));
    }
    return field.label();
}

CsvLayout findLayout(const InputFile& file, const CsvSettings& settings, std::vector<std::string>& warnings)
{
    CsvCursor skipper(file.contents(), ',');
    for (int line = 0; line < settings.skipLines && !skipper.atEnd(); ++line) {
        skipper.skipLine();
    }
    const CsvSample sample = sampleOf(file, {skipper.position(), skipper.end()}, settings, warnings);
    const std::vector<CsvRecord>& records = sample.records;
    if (records.empty()) {
        throw Error(phrase("the file holds no table"));
    }
    const auto warn = [&](size_t index, std::string_view message) {
        warnings.push_back(phrase("line {}: {}", file.lineOf(records[index].line.begin()), message));
    };
    const std::string byNumbers =
        phrase("these numbers were taken for the columns' names; set `header` to no if they are data");
    const HeaderFinder finder(sample);
    size_t firstRow = finder.firstRowOfNumbers();
    const size_t none = records.size();
    size_t header = finder.headerBefore(firstRow);
    const bool inComment = header != none && records[header].isComment;
    if (settings.header == CsvSettings::Header::No) {
        firstRow = header != none && !inComment ? header : firstRow;
        header = none;
    } else if ((header == none || inComment) && firstRow < records.size()) {
        if (settings.header == CsvSettings::Header::Yes) {
            header = std::min(header, firstRow);
        } else if (finder.namesColumnsByNumber(firstRow)) {
            header = firstRow;
            warn(firstRow, byNumbers);
        }
    }

    CsvLayout layout{.delimiter = sample.delimiter,
                     .names = std::vector<std::string>(sample.width),
                     .startsWithNumbers = finder.startsWithNumbers()};
    if (header != none) {
        layout.names = namesFrom(file, sample, header);
        const size_t numbers =
            std::ranges::count_if(layout.names, [](const std::string& name) { return isNumber(name); });
        if (settings.header == CsvSettings::Header::Auto && header != firstRow && 2 * numbers > layout.names.size()) {
            warn(header, byNumbers);
        }
        layout.headerLine = records[header].line;
        const size_t next = header + 1;
        const bool units =
            next < firstRow && firstRow < records.size() &&
            2 * static_cast<size_t>(std::ranges::count_if(records[next].fields, isUnit)) >= records[next].filled();
        if (units) {
            warn(next, phrase("this row of units was left out"));
        }
        layout.body = {records[units ? next : header].line.end(), skipper.end()};
    } else {
        firstRow = firstRow < records.size() ? firstRow : std::ranges::count(records, true, &CsvRecord::isComment);
        layout.body = {records[firstRow].line.begin(), skipper.end()};
    }
    for (size_t index = 0; index < std::min(header, firstRow); ++index) {
        if (const CsvRecord& above = records[index];
            !above.isComment && above.fields.size() == sample.width && above.filled() > 1) {
            warn(index,
                 phrase("this line was taken for a title; set `skip-lines` and `header` if it is part of the table"));
            break;
        }
    }
    dropNotes(file, layout, warnings);
    layout.decimal = findDecimal(file, layout.body, layout.delimiter, settings);
    return layout;
}

} // namespace warpbench::io
