#include "core/message.h"
#include "device/parallel.h"
#include "io/support/growing.h"
#include "io/support/message.h"
#include "io/support/pipeline.h"
#include "io/table/csv_rows.h"
#include "io/table/labels.h"
#include "io/table/table_formats.h"

#include <QRegularExpression>

#include <bit>

namespace warpbench::io {
namespace {

const Declarations<CsvSettings>& declarations()
{
    static const auto declared =
        Declarations<CsvSettings>()
            .add(&CsvSettings::delimiter, {.key = "delimiter",
                                           .label = "Delimiter",
                                           .help = "What lies between the fields of a text table.",
                                           .words = {"auto", "comma", "semicolon", "tab", "bar", "spaces"}})
            .add(&CsvSettings::decimal, {.key = "decimal",
                                         .label = "Decimal mark",
                                         .help = "The mark before a number's fraction; the other may group thousands.",
                                         .words = {"auto", "point", "comma"}})
            .add(&CsvSettings::header, {.key = "header",
                                        .label = "Header",
                                        .help = "Whether the table's first row names its columns.",
                                        .words = {"auto", "yes", "no"}})
            .add(&CsvSettings::skipLines, {.key = "skip-lines",
                                           .label = "Skip lines",
                                           .help = "Lines to pass over at the top, where titles are not recognised.",
                                           .range = {0, std::numeric_limits<int>::max()},
                                           .slider = Interval{0, 50}})
            .add(&CsvSettings::encoding,
                 {.key = "encoding",
                  .label = "Encoding",
                  .help = "The text's encoding, such as windows-1252 or GB18030. A byte-order mark overrides it."});
    return declared;
}

// One pass over the rows, into a matrix of eight-byte cells that the columns then share.
class Pass {
public:
    Pass(InputFile& file, const CsvLayout& layout, const std::vector<CsvKind>& kinds)
        : m_file(file), m_layout(layout), m_kinds(kinds), m_flags(kinds.size()), m_texts(kinds.size())
    {
    }

    void read(std::string_view text)
    {
        parseInBlocks(
            m_file, text, [this](std::string_view rest) { return blockLength(rest, m_layout.delimiter); },
            [this](std::string_view block) { return parseCsvBlock(m_file, m_layout, m_kinds, block); },
            [this](CsvBlock& block) { collect(block); });
    }

    static size_t blockLength(std::string_view text, char delimiter)
    {
        CsvCursor cursor(text, delimiter);
        cursor.skipRecords(blockBytes);
        return static_cast<size_t>(cursor.position() - text.data());
    }

    // The kinds that lose nothing of what was read.
    std::vector<CsvKind> kindsNeeded() const
    {
        std::vector<CsvKind> kinds = m_kinds;
        for (size_t column = 0; column < kinds.size(); ++column) {
            const uint8_t flags = m_flags[column];
            if (kinds[column] == CsvKind::Text || (flags & HasText) != 0) {
                kinds[column] = CsvKind::Text;
            } else if ((flags & (HasLong | HasFraction)) != HasLong) {
                kinds[column] = CsvKind::Real;
            } else if ((flags & HasAboveSigned) == 0) {
                kinds[column] = CsvKind::Signed;
            } else {
                kinds[column] = (flags & HasNegative) == 0 ? CsvKind::Unsigned : CsvKind::Real;
            }
        }
        return kinds;
    }

    Table finish(Reading& reading)
    {
        reportShortRows(reading);
        const size_t width = m_kinds.size();
        Array<uint64_t> cells = m_cells.take();
        Table table;
        for (size_t column = 0; column < width; ++column) {
            table.columns.push_back({m_layout.names[column], typeOf(column), cells.bytes(), cells.size() / width,
                                     cells.empty() ? 0 : column * sizeof(uint64_t), width * sizeof(uint64_t)});
            ColumnText& text = m_texts[column];
            if (!text.missing.empty() ||
                (table.columns.back().type == ScalarType::Int64 && (m_flags[column] & HasMissing) != 0)) {
                text.missing.resize(table.rows());
                table.columns.back().missing = Array(std::move(text.missing));
            }
            if (m_kinds[column] == CsvKind::Text) {
                reportStrayText(reading, column);
                table.columns.back().labels = text.labels.take();
            }
        }
        storeWholeNumbers(table, cells.writable());
        // Margins, and what a delimiter at the end of each line leaves.
        const auto isMargin = [this](size_t column) {
            return m_layout.names[column].empty() && m_kinds[column] == CsvKind::Real && m_flags[column] == HasMissing;
        };
        size_t first = 0;
        while (table.columns.size() > 1 && isMargin(table.columns.size() - 1)) {
            table.columns.pop_back();
        }
        while (first + 1 < table.columns.size() && isMargin(first)) {
            ++first;
        }
        table.columns.erase(table.columns.begin(), table.columns.begin() + static_cast<std::ptrdiff_t>(first));
        makeNamesUnique(table.columns);
        return table;
    }

private:
    struct ColumnText {
        LabelSet labels;
        std::vector<uint8_t> missing;
        std::vector<bool> isNumber; // for each label
        size_t numbers = 0;
        size_t others = 0;
        std::string_view firstOther;
    };

    void collect(CsvBlock& block)
    {
        const size_t width = m_kinds.size();
        for (const auto& [cell, field] : block.labels) {
            block.cells[cell] = addLabel(m_texts[cell % width], field);
        }
        for (const size_t cell : block.missingCells) {
            std::vector<uint8_t>& missing = m_texts[cell % width].missing;
            missing.resize((m_cells.size() + cell) / width);
            missing.push_back(1);
        }
        std::ranges::transform(m_flags, block.flags, m_flags.begin(), std::bit_or());
        m_cells.append(block.cells);
        m_firstShortRow = m_shortRows == 0 ? block.firstShortRow : m_firstShortRow;
        m_shortRows += block.shortRows;
    }

    uint32_t addLabel(ColumnText& text, const CsvField& field) const
    {
        const bool asWritten = !field.quoted && !field.text.starts_with('\'');
        const uint32_t index = asWritten ? text.labels.add(field.text) : text.labels.add(field.label());
        if (index == text.isNumber.size()) {
            decodedLabel(m_file, field);
            const bool hopeless = text.others > 1000 + text.numbers;
            text.isNumber.push_back(!hopeless &&
                                    (!plainNumber(field.text, m_layout.decimal).empty() || spellsMissing(field.text)));
        }
        if (text.isNumber[index]) {
            ++text.numbers;
        } else if (text.others++ == 0) {
            text.firstOther = field.text;
        }
        return index;
    }

    ScalarType typeOf(size_t column) const
    {
        constexpr std::array types = {ScalarType::Float64, ScalarType::Int64, ScalarType::UInt64, ScalarType::UInt32};
        const bool whole = (m_flags[column] & (HasNumber | HasFraction | HasLong)) == HasNumber;
        return m_kinds[column] == CsvKind::Real && whole ? ScalarType::Int64
                                                         : types[static_cast<size_t>(m_kinds[column])];
    }

    // For columns that were read as reals and had no fraction.
    void storeWholeNumbers(Table& table, std::span<uint64_t> cells) const
    {
        std::vector<std::pair<size_t, uint8_t*>> columns;
        for (size_t column = 0; column < m_kinds.size(); ++column) {
            if (m_kinds[column] == CsvKind::Real && typeOf(column) == ScalarType::Int64) {
                columns.emplace_back(column, table.columns[column].missing.writable().data());
            }
        }
        parallelFor(table.rows(), 1 + blockBytes / m_kinds.size(), [&](size_t begin, size_t end) {
            for (size_t row = begin; row < end; ++row) {
                for (const auto& [column, missing] : columns) {
                    uint64_t& cell = cells[row * m_kinds.size() + column];
                    const auto value = std::bit_cast<double>(cell);
                    cell = std::isnan(value) ? 0 : static_cast<uint64_t>(static_cast<int64_t>(value));
                    if (std::isnan(value)) {
                        missing[row] = 1;
                    }
                }
            }
        });
    }

    void reportShortRows(Reading& reading) const
    {
        if (m_shortRows == 1 && std::find(m_firstShortRow, m_file.contents().end(), '\n') == m_file.contents().end()) {
            throw m_file.errorAtLine(m_firstShortRow, phrase("the file ends inside a row; it is truncated"));
        }
        if (m_shortRows != 0) {
            reading.warn(
                phrase("line {}: this row has fewer than {} fields, so its last cells are missing; rows like it: {}",
                       m_file.lineOf(m_firstShortRow), m_kinds.size(), m_shortRows));
        }
    }

    // "(1.5)" or "1.5-", which may as well be a label.
    bool isLedgerNegative(std::string_view text) const
    {
        const size_t opening = text.starts_with('(') ? 1 : 0;
        return text.ends_with(opening == 1 ? ')' : '-') &&
               !plainNumber(text.substr(opening, text.size() - opening - 1), m_layout.decimal).empty();
    }

    // "39.1 mm", "12%" or "$5", but not "2nd" or "10 High Street".
    bool isQuantity(std::string_view text) const
    {
        static const QRegularExpression form(R"(^\p{Sc} ?(.+)$|^(.+?)(?: ?[%°\p{Sc}]\w?| [\p{L}/²³]{1,4})$)");
        const QRegularExpressionMatch match = form.match(QString::fromUtf8(text));
        const std::string number = match.captured(match.lastCapturedIndex()).toStdString();
        return match.hasMatch() && !plainNumber(number, m_layout.decimal).empty();
    }

    void reportStrayText(Reading& reading, size_t column) const
    {
        const ColumnText& text = m_texts[column];
        const bool fewStrays = text.numbers >= 9 * text.others || (text.others == 1 && text.numbers > 1);
        // A histogram's report names its tallies among the bins' numbers.
        const bool isTally = m_layout.names[column] == "bin" && text.firstOther == Histogram::tallyNames.front();
        if (text.others != 0 && !isTally &&
            (fewStrays || isQuantity(text.firstOther) || (text.numbers > 0 && isLedgerNegative(text.firstOther)))) {
            reading.warn(phrase("line {}: {} is not a number, so column {} ({}) was read as text",
                                m_file.lineOf(text.firstOther.begin()), excerpt(text.firstOther), column + 1,
                                excerpt(m_layout.names[column])));
        }
    }

    InputFile& m_file;
    const CsvLayout& m_layout;
    const std::vector<CsvKind>& m_kinds;
    Growing<uint64_t> m_cells;
    std::vector<uint8_t> m_flags;
    std::vector<ColumnText> m_texts;
    size_t m_shortRows = 0;
    const char* m_firstShortRow = nullptr;
};

std::string_view firstRows(const CsvLayout& layout, size_t rows)
{
    CsvCursor cursor(layout.body, layout.delimiter);
    for (size_t row = 0; row < rows && !cursor.atEnd();) {
        row += std::ranges::all_of(cursor.record(), [](const CsvField& field) { return field.text.empty(); }) ? 0 : 1;
    }
    return {layout.body.begin(), cursor.position()};
}

} // namespace

std::vector<Parameter> csvParameters()
{
    return declarations().parameters();
}

Data readCsv(Reading& reading)
{
    const CsvSettings settings = declarations().settingsFrom(reading.options);
    InputFile file(reading);
    file.decodeText(settings.encoding);
    const CsvLayout layout = findLayout(file, settings, reading.warnings);
    const std::string_view body =
        reading.rowLimit < layout.body.size() ? firstRows(layout, reading.rowLimit) : layout.body;

    // The first block nearly always shows the kinds, so that the whole is read once.
    std::vector<CsvKind> kinds(layout.names.size(), CsvKind::Real);
    for (std::string_view text = body.substr(0, Pass::blockLength(body, layout.delimiter));; text = body) {
        Pass pass(file, layout, kinds);
        pass.read(text);
        std::vector<CsvKind> needed = pass.kindsNeeded();
        if (needed == kinds && text.size() == body.size()) {
            return pass.finish(reading);
        }
        kinds = std::move(needed);
    }
}

} // namespace warpbench::io
