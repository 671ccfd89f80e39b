#pragma once

#include "io/support/input_file.h"

#include <charconv>
#include <cstring>

namespace warpbench::io {

// These read a number from the start of [first, end), whatever the locale. They return its end, or null for none.
// A real number beyond the type's range becomes zero or infinity.
const char* parseNumber(const char* first, const char* end, float& value);
const char* parseNumber(const char* first, const char* end, double& value);

template <std::integral T>
const char* parseNumber(const char* first, const char* end, T& value)
{
    // Nearly all are a few digits, which need no check for overflow.
    const char* stop = first;
    uint64_t number = 0;
    for (; stop != end && *stop >= '0' && *stop <= '9'; ++stop) {
        number = 10 * number + static_cast<uint64_t>(*stop - '0');
    }
    if (stop != first && stop - first <= std::numeric_limits<T>::digits10) {
        value = static_cast<T>(number);
        return stop;
    }
    const auto result = std::from_chars(first + (first != end && *first == '+' ? 1 : 0), end, value);
    return result.ec == std::errc() ? result.ptr : nullptr;
}

template <class T>
bool parseAll(std::string_view text, T& value)
{
    return !text.empty() && parseNumber(text.begin(), text.end(), value) == text.end();
}

// Reads words and numbers from a part of a text file, and knows the line of a fault.
class Scanner {
public:
    Scanner(const InputFile& file, std::string_view text) : m_file(&file), m_at(text.begin()), m_end(text.end()) {}
    explicit Scanner(const InputFile& file) : Scanner(file, file.contents()) {}

    const char* position() const { return m_at; }
    std::string_view rest() const { return {m_at, m_end}; }
    bool atEnd() const { return m_at == m_end; }
    bool atWordEnd() const { return m_at == m_end || isSpace(*m_at) || *m_at == '#' || *m_at == '\\'; }

    // These stay within the line, which a closing backslash continues and a # ends.
    bool atLineEnd()
    {
        skipBlanks();
        return m_at == m_end || *m_at == '\n' || *m_at == '#';
    }
    bool take(char letter)
    {
        const bool found = m_at != m_end && *m_at == letter;
        m_at += found ? 1 : 0;
        return found;
    }
    std::string_view word()
    {
        skipBlanks();
        const char* first = m_at;
        while (m_at != m_end && !isSpace(*m_at)) {
            ++m_at;
        }
        return {first, m_at};
    }
    // A number that something other than a blank may follow.
    template <class T>
    T leadingNumber()
    {
        T value{};
        const char* stop = parseNumber(m_at, m_end, value);
        if (stop == nullptr) {
            failOnNumber(m_at, std::is_integral_v<T>);
        }
        m_at = stop;
        return value;
    }
    template <class T>
    T number()
    {
        skipBlanks();
        const char* first = m_at;
        const T value = leadingNumber<T>();
        if (!atWordEnd()) {
            failOnNumber(first, std::is_integral_v<T>);
        }
        return value;
    }
    // A finite number. Sets `needsDouble` if it has more digits than float32 holds.
    double coordinate(bool& needsDouble);
    // Trimmed; the scanner stays on the line.
    std::string_view restOfLine();

    void nextLine()
    {
        if (!take('\n') && !atEnd()) {
            const auto* lineEnd = static_cast<const char*>(std::memchr(m_at, '\n', m_end - m_at));
            m_at = lineEnd != nullptr ? lineEnd + 1 : m_end;
        }
    }
    // Passes empty lines and comments. Returns whether there is more.
    bool skipEmptyLines()
    {
        while (atLineEnd() && !atEnd()) {
            nextLine();
        }
        return !atEnd();
    }

    [[noreturn]] void fail(const std::string& cause) const;

private:
    static bool isSpace(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
    void skipBlanks()
    {
        while (m_at != m_end && (isSpace(*m_at) ? *m_at != '\n' : *m_at == '\\' && reachContinuation())) {
            ++m_at;
        }
    }
    bool reachContinuation();
    [[noreturn]] void failOnNumber(const char* first, bool whole);

    const InputFile* m_file;
    const char* m_at;
    const char* m_end;
};

} // namespace warpbench::io
