#include "core/parameter.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

#include <charconv>
#include <cmath>
#include <format>

namespace warpbench {
namespace {

std::optional<std::vector<double>> parseNumbers(std::string_view text)
{
    std::vector<double> numbers;
    for (const std::string& part : split(text, ',')) {
        const char* end = part.data() + part.size();
        const auto [stop, fault] =
            std::from_chars(part.data() + (part.starts_with('+') ? 1 : 0), end, numbers.emplace_back());
        if (fault != std::errc() || stop != end) {
            return std::nullopt;
        }
    }
    return numbers;
}

bool takes(const Parameter& parameter, const Value& value)
{
    if (const auto* word = std::get_if<std::string>(&value)) {
        const bool freeText = parameter.numbers == 0 && parameter.words.empty();
        return freeText || std::ranges::find(parameter.words, *word) != parameter.words.end();
    }
    const auto& numbers = std::get<std::vector<double>>(value);
    const auto fits = [&parameter](double number) {
        // With no range of its own, a whole number must still fit its member.
        const bool bounded = parameter.range.high != Interval{}.high;
        const bool isInt =
            number == std::floor(number) && (bounded || std::abs(number) <= std::numeric_limits<int>::max());
        return number >= parameter.range.low && number <= parameter.range.high && (isInt || !parameter.whole);
    };
    return !numbers.empty() && std::ssize(numbers) == parameter.numbers && std::ranges::all_of(numbers, fits);
}

// Whole numbers keep all their digits, where the shortest form would be 1e+06.
std::string numberText(double number)
{
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    return whole ? std::format("{:.0f}", number) : std::format("{}", number);
}

// `numbers` says what lies in the range: "a whole number".
std::string inRange(const std::string& numbers, const Interval& range)
{
    const bool hasHigh = range.high != Interval{}.high;
    const std::string low = numberText(range.low);
    const std::string high = numberText(range.high);
    if (range.low == std::numeric_limits<double>::min()) {
        return hasHigh ? phrase("{} above 0 and up to {}", numbers, high) : phrase("{} above 0", numbers);
    }
    if (range.low == Interval{}.low) {
        return hasHigh ? phrase("{} up to {}", numbers, high) : numbers;
    }
    return hasHigh ? phrase("{} from {} to {}", numbers, low, high) : phrase("{} from {} up", numbers, low);
}

} // namespace

std::string toText(const Value& value)
{
    const auto* word = std::get_if<std::string>(&value);
    return word != nullptr ? *word : joined(namesOf(std::get<std::vector<double>>(value), numberText), ",");
}

Value Parameter::parse(std::string_view text) const
{
    Value value = std::string(trimmed(text));
    if (const auto parsed = numbers > 0 ? parseNumbers(text) : std::nullopt) {
        value = role == Role::Color && parsed->size() == 1 ? std::vector(3, parsed->front()) : *parsed;
    }
    check(value);
    return value;
}

void Parameter::check(const Value& value) const
{
    if (!takes(*this, value)) {
        throw Error(phrase("{} takes {}, not '{}'", key, accepts(), toText(value)), Error::Kind::Usage);
    }
}

std::string Parameter::accepts() const
{
    const std::string choices = anyOf(words);
    if (numbers == 0) {
        return words.empty() ? phrase("text") : choices;
    }
    const std::string one = whole ? phrase("a whole number") : phrase("a number");
    const std::string several = whole ? phrase("{} whole numbers", numbers) : phrase("{} numbers", numbers);
    const std::string text =
        numbers == 1 ? inRange(one, range) : phrase("{} with commas between", inRange(several, range));
    return words.empty() ? text : phrase("{}, or {}", text, choices);
}

const Parameter& findParameter(const std::vector<Parameter>& parameters, std::string_view key)
{
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    if (found == parameters.end()) {
        throw Error(noSuchName(phrase("parameter"), key, namesOf(parameters, &Parameter::key)), Error::Kind::Usage);
    }
    return *found;
}

} // namespace warpbench
