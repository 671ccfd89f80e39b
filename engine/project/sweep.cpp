#include "project/sweep.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

#include <charconv>
#include <cmath>
#include <format>

namespace warpbench {
namespace {

constexpr size_t mostValues = 100'000;

Error tooMany()
{
    return Error(phrase("a sweep may have up to {} values", mostValues), Error::Kind::Usage);
}

std::vector<double> numbersIn(const std::string& text, const std::string& role, int count)
{
    return std::get<std::vector<double>>(Parameter{.key = role, .numbers = count}.parse(text));
}

// Without the last digits that repeated steps of 0.1 would leave.
double tidied(double number, double scale)
{
    const std::string digits = std::format("{:.15g}", std::abs(number) < 1e-14 * scale ? 0 : number);
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

std::vector<std::vector<double>> evenlySpaced(const Parameter& parameter, const std::string& first,
                                              const std::string& rest)
{
    const size_t slash = rest.find('/');
    const Parameter counter{.key = phrase("a range's count"), .range = {2, mostValues}, .numbers = 1, .whole = true};
    const double count =
        slash == std::string::npos ? 11 : std::get<std::vector<double>>(counter.parse(rest.substr(slash + 1))).front();
    const std::vector<double> from = numbersIn(first, phrase("a range's start"), parameter.numbers);
    const std::vector<double> to = numbersIn(rest.substr(0, slash), phrase("a range's end"), parameter.numbers);
    std::vector<std::vector<double>> values(static_cast<size_t>(count), from);
    for (size_t index = 0; index < values.size(); ++index) {
        for (size_t part = 0; part < from.size(); ++part) {
            values[index][part] = tidied(std::lerp(from[part], to[part], static_cast<double>(index) / (count - 1)),
                                         std::abs(to[part] - from[part]));
        }
    }
    return values;
}

std::vector<std::vector<double>> stepped(const std::vector<std::string>& parts)
{
    const bool geometric = parts[2].starts_with('x');
    const double from = numbersIn(parts[0], phrase("a range's start"), 1).front();
    const double to = numbersIn(parts[1], phrase("a range's end"), 1).front();
    const double step = numbersIn(parts[2].substr(geometric ? 1 : 0), phrase("a range's step"), 1).front();
    const double steps = geometric ? std::log(to / from) / std::log(step) : (to - from) / step;
    if (!(steps >= 0) || !std::isfinite(steps) || (geometric && step <= 0)) {
        throw Error(phrase("steps of {} never lead from {} to {}", parts[2], parts[0], parts[1]), Error::Kind::Usage);
    }
    if (steps >= mostValues) {
        throw tooMany();
    }
    std::vector<std::vector<double>> values;
    for (int index = 0; index <= steps + 1e-9; ++index) {
        values.push_back(
            {geometric ? tidied(from * std::pow(step, index), 0) : tidied(from + index * step, std::abs(from))});
    }
    return values;
}

} // namespace

std::vector<std::string> sweptValues(const Parameter& parameter, std::string_view text)
{
    std::vector<std::string> values;
    const std::vector<std::string> parts = split(text, ':');
    if (parameter.numbers > 0 && parts.size() > 1) {
        if (parts.size() > 3 || (parts.size() == 3 && parameter.numbers > 1)) {
            throw Error(phrase("'{}' is not a range: write FROM:TO/COUNT, or for single numbers FROM:TO:STEP or "
                               "FROM:TO:xFACTOR",
                               text),
                        Error::Kind::Usage);
        }
        for (std::vector<double>& numbers :
             parts.size() == 3 ? stepped(parts) : evenlySpaced(parameter, parts[0], parts[1])) {
            for (double& number : numbers) {
                number = parameter.whole ? std::round(number) : number;
            }
            values.push_back(toText(numbers));
        }
        values.erase(std::ranges::unique(values).begin(), values.end());
    } else {
        values = split(text, parameter.numbers > 1 || text.find(';') != std::string_view::npos ? ';' : ',');
    }
    if (values.empty()) {
        throw Error(phrase("{} is given no values", parameter.key), Error::Kind::Usage);
    }
    for (std::string& value : values) {
        value = toText(parameter.parse(value));
    }
    return values;
}

std::vector<Assignment> parseSweep(const Project& project, const std::string& text,
                                   const std::vector<Parameter>& ownSettings)
{
    const size_t equals = text.find('=');
    const std::string target(trimmed(text.substr(0, equals)));
    const size_t dot = target.rfind('.');
    if (equals == std::string::npos || (dot == std::string::npos && ownSettings.empty())) {
        throw Error(phrase("'{}' is not of the form STEP.PARAMETER=VALUES", text), Error::Kind::Usage);
    }
    const Step* step = project.step(target.substr(0, dot));
    if (dot != std::string::npos && step == nullptr) {
        throw Error(noSuchName(phrase("step"), target.substr(0, dot), namesOf(project.steps, &Step::name)),
                    Error::Kind::Usage);
    }
    try {
        const Parameter& parameter = dot == std::string::npos
                                         ? findParameter(ownSettings, target)
                                         : findParameter(step->type->parameters, target.substr(dot + 1));
        std::vector<Assignment> assignments;
        for (std::string& value : sweptValues(parameter, std::string_view(text).substr(equals + 1))) {
            assignments.push_back({target, std::move(value)});
        }
        return assignments;
    } catch (const Error& error) {
        throw error.within(target);
    }
}

std::vector<std::vector<Assignment>> combinationsOf(const std::vector<std::vector<Assignment>>& sweeps)
{
    std::vector<std::vector<Assignment>> ways(1);
    for (const std::vector<Assignment>& sweep : sweeps) {
        if (ways.size() * sweep.size() > mostValues) {
            throw tooMany();
        }
        std::vector<std::vector<Assignment>> longer;
        for (const std::vector<Assignment>& way : ways) {
            for (const Assignment& assignment : sweep) {
                if (std::ranges::find(way, assignment.target, &Assignment::target) != way.end()) {
                    throw Error(phrase("{} is varied twice", assignment.target), Error::Kind::Usage);
                }
                longer.emplace_back(way).push_back(assignment);
            }
        }
        ways = std::move(longer);
    }
    return ways;
}

} // namespace warpbench
