#pragma once

#include <optional>
#include <string>
#include <vector>

namespace warpbench::io {

// Trimmed, and without its outer quotes.
struct CsvField {
    std::string_view text;
    bool quoted = false;

    // With doubled quotes undone, and without the apostrophe that keeps a spreadsheet from running it.
    std::string label() const;
};

// Whether a spreadsheet would take the text for a formula, once any apostrophes at its start are gone.
bool looksLikeFormula(std::string_view text);

// Walks the fields of delimited text. A delimiter of ' ' stands for any run of spaces and tabs.
class CsvCursor {
public:
    CsvCursor(std::string_view text, char delimiter) : m_at(text.begin()), m_end(text.end()), m_delimiter(delimiter) {}

    const char* position() const { return m_at; }
    const char* end() const { return m_end; }
    bool atEnd() const { return m_at == m_end; }
    // The first quote that is never closed, or null.
    const char* openQuote() const { return m_openQuote; }

    void skipBlanks()
    {
        while (m_at != m_end && isBlank(*m_at)) {
            ++m_at;
        }
    }
    // Moves to `stop` if the field ends there.
    bool tryEndAt(const char* stop)
    {
        if (m_end - stop > 1 && stop[0] == '\r' && stop[1] == '\n') {
            ++stop;
        }
        const bool ends = stop != m_end && (*stop == m_delimiter || *stop == '\n');
        m_at = ends ? stop : m_at;
        return ends;
    }
    CsvField field();
    // From the end of a field to the start of the next. Returns false if that is in another record.
    bool nextField()
    {
        if (m_delimiter == ' ') {
            skipBlanks();
            if (m_at != m_end && *m_at != '\n') {
                return true;
            }
        }
        if (m_at == m_end) {
            return false;
        }
        return *m_at++ != '\n';
    }
    std::vector<CsvField> record();
    void skipLine();
    // To the start of the first record that starts `bytes` or more ahead.
    void skipRecords(size_t bytes);

private:
    bool isBlank(char letter) const
    {
        return letter == ' ' || letter == '\r' || (letter == '\t' && m_delimiter != '\t');
    }
    bool endsField(char letter) const
    {
        return letter == '\n' || letter == m_delimiter || (m_delimiter == ' ' && letter == '\t');
    }
    const char* closingQuote(const char* opening) const;

    const char* m_at;
    const char* m_end;
    const char* m_openQuote = nullptr;
    char m_delimiter;
};

// Whether a cell is empty, or is one of the usual spellings of a missing number.
bool spellsMissing(std::string_view text);

// A number as people type it, rewritten as programs do: no thousands marks, a decimal point, a plain minus.
// `decimal` is '.' or ','; with 0 it is either, and 1,234 is no number. Empty if it is none.
std::string plainNumber(std::string_view text, char decimal);

inline bool isNumber(std::string_view text)
{
    return !plainNumber(text, '.').empty() || !plainNumber(text, ',').empty();
}

} // namespace warpbench::io
