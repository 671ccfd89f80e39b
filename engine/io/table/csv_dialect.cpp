#include "io/table/csv_dialect.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"

#include <algorithm>
#include <map>

namespace warpbench::io {
namespace {

// In the order of CsvSettings::Delimiter, after Auto.
constexpr std::string_view delimiters = ",;\t| ";

// Up to 1 for records of one width, and up to 1 more for text that lies in numbers.
double scoreOf(const CsvSample& sample)
{
    double records = 0;
    double fitting = 0;
    double letters = 0;
    double numeric = 0;
    for (const CsvRecord& record : sample.records) {
        if (!record.isComment) {
            ++records;
            fitting += record.fields.size() == sample.width ? 1 : 0;
            letters += static_cast<double>(record.line.size());
            for (const CsvField& field : record.fields) {
                numeric += isNumber(field.text) ? static_cast<double>(field.text.size() + 1) : 0;
            }
        }
    }
    // Words have spaces between them too, so spaces delimit only a table with numbers.
    const bool plausible = sample.width > 1 && (sample.delimiter != ' ' || (numeric > 0 && 2 * fitting > records));
    return plausible ? fitting / records + numeric / letters : 0;
}

// Whether "1,5" on each line is one column, as it is under one name or where some lines have no comma.
bool isOneColumnWithCommas(const CsvSample& byComma)
{
    const auto isOneNumber = [](const CsvRecord& record) {
        return !plainNumber(record.line, ',').empty() || spellsMissing(record.line);
    };
    const auto first = std::ranges::find_if(byComma.records, isOneNumber);
    const std::span<const CsvRecord> rows(first, byComma.records.end());
    const auto isCut = [](const CsvRecord& record) { return record.fields.size() == 2; };
    if (!std::ranges::all_of(rows, isOneNumber) || std::ranges::none_of(rows, isCut)) {
        return false;
    }
    if (first == byComma.records.begin() || std::prev(first)->isComment || first->followsGap) {
        return !std::ranges::all_of(rows, isCut);
    }
    return std::prev(first)->fields.size() == 1;
}

} // namespace

size_t CsvRecord::filled() const
{
    return std::ranges::count_if(fields, [](const CsvField& field) { return !field.text.empty(); });
}

CsvSample::CsvSample(std::string_view text, char separator) : delimiter(separator)
{
    CsvCursor cursor(text, delimiter);
    size_t comments = 0;
    size_t bytes = 0;
    const auto enough = [&] {
        const size_t count = records.size() - comments;
        return count >= 256 || (count >= 24 && bytes > 1 << 15) || (count >= 4 && bytes > 1 << 20) ||
               comments > 1 << 14;
    };
    for (bool gap = false; !cursor.atEnd() && !enough();) {
        const char* start = cursor.position();
        CsvRecord record{.fields = cursor.record(), .followsGap = gap};
        record.line = {start, cursor.position()};
        gap = record.filled() == 0;
        if (!gap) {
            const std::string_view first = record.fields.front().text;
            record.isComment = comments == records.size() && first.starts_with('#') && !spellsMissing(first);
            comments += record.isComment ? 1 : 0;
            bytes += record.isComment ? 0 : record.line.size();
            records.push_back(std::move(record));
        }
    }
    std::map<size_t, size_t> votes;
    for (CsvRecord& record : records) {
        record.isComment = record.isComment && comments != records.size();
        if (const size_t count = record.fields.size(); !record.isComment) {
            // Titles and notes have one field, and may outnumber the rows of a short table.
            votes[count] += count > 1 ? 2 : 1;
            width = votes[count] >= votes[width] ? count : width;
        }
    }
}

CsvSample sampleOf(const InputFile& file, std::string_view text, const CsvSettings& settings,
                   std::vector<std::string>& warnings)
{
    if (settings.delimiter != CsvSettings::Delimiter::Auto) {
        return {text, delimiters[static_cast<size_t>(settings.delimiter) - 1]};
    }
    // Excel's way to name the delimiter.
    if (const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        line.starts_with("sep=") && line.size() == 5) {
        return {text.substr(line.size()), line.back()};
    }
    CsvSample best(text, ',');
    if (settings.decimal != CsvSettings::Decimal::Point && isOneColumnWithCommas(best)) {
        if (settings.decimal == CsvSettings::Decimal::Auto) {
            warnings.push_back(phrase("line {}: the commas were read as decimal marks of one column; set "
                                      "`delimiter` to comma if there are two",
                                      file.lineOf(best.records.back().line.begin())));
        }
        return {text, ';'};
    }
    const bool commasAreDecimal =
        settings.decimal == CsvSettings::Decimal::Comma && text.substr(0, 1 << 16).find('"') == std::string_view::npos;
    if (commasAreDecimal) {
        best = CsvSample(text, ';');
    }
    double bestScore = scoreOf(best);
    for (const char delimiter : delimiters.substr(1)) {
        CsvSample sample(text, delimiter);
        // Text is full of commas and spaces, so they lose a tie.
        const double score = scoreOf(sample) * (delimiter == ' ' ? 0.9 : 1.01);
        if (score > bestScore) {
            bestScore = score;
            best = std::move(sample);
        }
    }
    return best;
}

char findDecimal(const InputFile& file, std::string_view body, char delimiter, const CsvSettings& settings)
{
    if (settings.decimal != CsvSettings::Decimal::Auto) {
        return settings.decimal == CsvSettings::Decimal::Point ? '.' : ',';
    }
    constexpr size_t enoughVotes = 500;
    size_t points = 0;
    size_t commas = 0;
    std::string_view open; // the first cell that has a meaning with either mark
    // Whole numbers tell nothing, so the search goes deep only where a cell needs the answer.
    for (CsvCursor cursor(body, delimiter); !cursor.atEnd() && points + commas < enoughVotes; cursor.nextField()) {
        if (cursor.position() - body.data() > (open.empty() || points + commas != 0 ? 1 << 18 : 1 << 26)) {
            break;
        }
        const std::string_view cell = cursor.field().text;
        if (cell.find_first_of(".,") != std::string_view::npos) {
            const bool withPoint = !plainNumber(cell, '.').empty();
            const bool withComma = !plainNumber(cell, ',').empty();
            points += withPoint && !withComma ? 1 : 0;
            commas += withComma && !withPoint ? 1 : 0;
            // Only where decimal commas are usual does 1.234 raise a doubt.
            if (withPoint && withComma && open.empty() &&
                (delimiter == ';' || cell.find(',') != std::string_view::npos)) {
                open = cell;
            }
        }
    }
    const bool mixed = points != 0 && commas != 0 && delimiter != ',';
    if (points + commas != 0 && (!mixed || open.empty())) {
        return commas > points ? ',' : '.';
    }
    // Semicolons are chosen to set the comma free.
    if (delimiter == ';' && !mixed && open.find(',') != std::string_view::npos) {
        return ',';
    }
    if (!open.empty()) {
        throw file.errorAtLine(open.begin(), phrase("{} may be {} or {}; set `decimal` to point or comma",
                                                    excerpt(open), plainNumber(open, '.'), plainNumber(open, ',')));
    }
    return 0;
}

} // namespace warpbench::io
