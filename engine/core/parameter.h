#pragma once

#include "core/vector.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace warpbench {

// One or more numbers, or else a word or a text.
using Value = std::variant<std::vector<double>, std::string>;
// By key. A parameter that is absent has its default.
using Values = std::map<std::string, Value>;

struct Interval {
    double low = -std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::max();
};

constexpr Interval positive{std::numeric_limits<double>::min()};

// As parse() reads it.
std::string toText(const Value& value);

// What the form, the project file, the command line and the reference know of a setting.
struct Parameter {
    std::string key;
    std::string label;
    std::string help;
    std::string unit;
    // Choices, in the order of an enum; or the word for an optional member that is empty ("auto" unless given).
    std::vector<std::string> words;
    Interval range;
    // The span of its slider: `range` unless given. Where neither is, the form takes it from the data.
    std::optional<Interval> slider;
    bool logarithmic = false;
    // What the value stands for, which gives it a fitting control.
    enum class Role { Plain, Color, Column, Columns };
    Role role = Role::Plain;
    // Where set, the form starts a section with this title here.
    std::string section;
    // Where set, the form shows it only while the parameter `key` has one of these words.
    struct Condition {
        std::string key;
        std::vector<std::string> words;
    };
    std::optional<Condition> shownWhen;
    // The span of its slider while a condition holds, as for a number in another unit.
    std::optional<std::pair<Condition, Interval>> sliderWhen;

    // These follow from the member's type.
    int numbers = 0; // how many a value holds; with none and no words it is free text
    bool whole = false;
    Value defaultValue;

    const Value& valueIn(const Values& values) const
    {
        const auto given = values.find(key);
        return given == values.end() ? defaultValue : given->second;
    }

    // Both throw a usage error that names the parameter and what it takes.
    Value parse(std::string_view text) const;
    void check(const Value& value) const;
    // "a whole number from 1 to 8192, or auto"
    std::string accepts() const;
};

// Throws a usage error that suggests the right key.
const Parameter& findParameter(const std::vector<Parameter>& parameters, std::string_view key);

// How members of a settings struct turn into values and back.
namespace binding {

template <class T>
struct Shape {
    static constexpr int numbers = 1;
};
template <int Size>
struct Shape<glm::vec<Size, double>> {
    static constexpr int numbers = Size;
};
template <>
struct Shape<Box> {
    static constexpr int numbers = 6;
};

template <class T>
decltype(auto) numberOf(T& member, int index)
{
    if constexpr (std::is_same_v<std::remove_const_t<T>, Box>) {
        return index < 3 ? member.low[index] : member.high[index - 3];
    } else if constexpr (Shape<std::remove_const_t<T>>::numbers > 1) {
        return member[index];
    } else {
        return (member);
    }
}

// Numbers, vectors, boxes, enums and text.
template <class T>
struct Codec {
    static constexpr bool isText = std::is_same_v<T, std::string>;

    static void describe(Parameter& parameter)
    {
        parameter.numbers = isText || std::is_enum_v<T> ? 0 : Shape<T>::numbers;
        parameter.whole = std::is_integral_v<T>;
    }
    static Value encode([[maybe_unused]] const Parameter& parameter, const T& member)
    {
        if constexpr (isText) {
            return member;
        } else if constexpr (std::is_enum_v<T>) {
            return parameter.words.at(static_cast<size_t>(member));
        } else {
            std::vector<double> numbers(Shape<T>::numbers);
            for (int index = 0; index < Shape<T>::numbers; ++index) {
                numbers[index] = static_cast<double>(numberOf(member, index));
            }
            return numbers;
        }
    }
    static T decode([[maybe_unused]] const Parameter& parameter, const Value& value)
    {
        if constexpr (isText) {
            return std::get<std::string>(value);
        } else if constexpr (std::is_enum_v<T>) {
            const auto& words = parameter.words;
            return static_cast<T>(std::find(words.begin(), words.end(), std::get<std::string>(value)) - words.begin());
        } else {
            T member{};
            for (int index = 0; index < Shape<T>::numbers; ++index) {
                auto& number = numberOf(member, index);
                number = static_cast<std::decay_t<decltype(number)>>(std::get<std::vector<double>>(value)[index]);
            }
            return member;
        }
    }
};

// Numbers, or one word for none.
template <class T>
struct Codec<std::optional<T>> {
    static void describe(Parameter& parameter)
    {
        Codec<T>::describe(parameter);
        parameter.words.resize(1, "auto");
    }
    static Value encode(const Parameter& parameter, const std::optional<T>& member)
    {
        return member ? Codec<T>::encode(parameter, *member) : Value(parameter.words.front());
    }
    static std::optional<T> decode(const Parameter& parameter, const Value& value)
    {
        return std::holds_alternative<std::string>(value) ? std::nullopt
                                                          : std::optional(Codec<T>::decode(parameter, value));
    }
};

// Numbers, or one of several words.
template <class Choice, class T>
struct Codec<std::variant<Choice, T>> {
    static void describe(Parameter& parameter) { Codec<T>::describe(parameter); }
    static Value encode(const Parameter& parameter, const std::variant<Choice, T>& member)
    {
        return member.index() == 0 ? Codec<Choice>::encode(parameter, std::get<Choice>(member))
                                   : Codec<T>::encode(parameter, std::get<T>(member));
    }
    static std::variant<Choice, T> decode(const Parameter& parameter, const Value& value)
    {
        if (std::holds_alternative<std::string>(value)) {
            return Codec<Choice>::decode(parameter, value);
        }
        return Codec<T>::decode(parameter, value);
    }
};

} // namespace binding

// The parameters of a settings struct, each tied to a member, whose initial value is the default.
template <class Settings>
class Declarations {
public:
    // The member may be that of a base, so steps can share declarations.
    template <class Member, class Owner>
    Declarations& add(Member Owner::* member, Parameter parameter)
    {
        using Codec = binding::Codec<Member>;
        Codec::describe(parameter);
        parameter.defaultValue = Codec::encode(parameter, m_defaults.*member);
        m_assigners.emplace(parameter.key, [member, parameter](Settings& settings, const Value& value) {
            settings.*member = Codec::decode(parameter, value);
        });
        m_parameters.push_back(std::move(parameter));
        return *this;
    }

    const std::vector<Parameter>& parameters() const { return m_parameters; }

    // Throws a usage error for an unknown key or a wrong value.
    Settings settingsFrom(const Values& values) const
    {
        Settings settings = m_defaults;
        for (const auto& [key, value] : values) {
            findParameter(m_parameters, key).check(value);
            m_assigners.at(key)(settings, value);
        }
        return settings;
    }

private:
    Settings m_defaults{};
    std::vector<Parameter> m_parameters;
    std::map<std::string, std::function<void(Settings&, const Value&)>> m_assigners;
};

} // namespace warpbench
