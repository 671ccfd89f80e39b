#include "io/support/scanner.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace warpbench::io {
namespace {

template <class Real>
const char* parseReal(const char* first, const char* end, Real& value)
{
    const auto [stop, fault] = fast_float::from_chars(first + (first != end && *first == '+' ? 1 : 0), end, value);
    // Microsoft's older C library prints 1.#INF00, -1.#IND00 and 1.#QNAN0, where a # would start a comment.
    if (stop != end && *stop == '#' && fault == std::errc() && stop[-1] == '.') {
        const std::string_view name(stop, std::find_if(stop, end, [](char letter) { return letter <= ' '; }));
        if (name.starts_with("#IN") || name.starts_with("#QNA") || name.starts_with("#SNA")) {
            value *= name.starts_with("#INF") ? std::numeric_limits<Real>::infinity()
                                              : std::numeric_limits<Real>::quiet_NaN();
            return name.end();
        }
    }
    return fault == std::errc() || fault == std::errc::result_out_of_range ? stop : nullptr;
}

// Whether float32 holds `value` to the last digit of the text that gave it.
bool floatHolds(double value, std::string_view text)
{
    static constexpr auto halfUnits = [] {
        std::array<double, 64> halves{0.5};
        for (size_t decimals = 1; decimals < halves.size(); ++decimals) {
            halves[decimals] = halves[decimals - 1] / 10;
        }
        return halves;
    }();
    const char* point = std::ranges::find(text, '.');
    const char* digitsEnd =
        std::find_if(point == text.end() ? text.begin() : point, text.end(), [](char letter) { return letter > '9'; });
    int16_t exponent = 0;
    if (digitsEnd != text.end()) {
        parseNumber(digitsEnd + 1, text.end(), exponent);
    }
    const std::ptrdiff_t decimals = (point < digitsEnd ? digitsEnd - point - 1 : 0) - exponent;
    // The margin lets a tie pass, whichever way the text was rounded.
    return std::abs(static_cast<float>(value) - value) <=
           1.001 * halfUnits[std::clamp<std::ptrdiff_t>(decimals, 0, halfUnits.size() - 1)];
}

} // namespace

const char* parseNumber(const char* first, const char* end, float& value)
{
    return parseReal(first, end, value);
}

const char* parseNumber(const char* first, const char* end, double& value)
{
    return parseReal(first, end, value);
}

double Scanner::coordinate(bool& needsDouble)
{
    skipBlanks();
    const char* first = m_at;
    const auto value = number<double>();
    if (!(std::abs(value) <= std::numeric_limits<float>::max())) {
        const std::string text = excerpt({first, m_at});
        fail(std::isfinite(value) ? phrase("the coordinate {} is too large", text)
                                  : phrase("the coordinate {} is not finite", text));
    }
    needsDouble = needsDouble || !floatHolds(value, {first, m_at});
    return value;
}

std::string_view Scanner::restOfLine()
{
    const char* first = m_at;
    m_at = std::find(m_at, m_end, '\n');
    return trimmed({first, m_at});
}

// Moves from a backslash to the line feed after it, if only blanks lie between.
bool Scanner::reachContinuation()
{
    const char* next = std::find_if(m_at + 1, m_end, [](char letter) { return letter == '\n' || !isSpace(letter); });
    const bool continues = next != m_end && *next == '\n';
    m_at = continues ? next : m_at;
    return continues;
}

void Scanner::fail(const std::string& cause) const
{
    throw m_file->errorAtLine(m_at, cause);
}

void Scanner::failOnNumber(const char* first, bool whole)
{
    m_at = first;
    const std::string_view found = word();
    if (found.empty()) {
        fail(m_at == m_file->contents().end() ? phrase("the file ends where a number should be; it is truncated")
                                              : phrase("the line ends where a number should be"));
    }
    fail(whole ? phrase("{} is not a whole number in the range allowed here", excerpt(found))
               : phrase("{} is not a number", excerpt(found)));
}

} // namespace warpbench::io
