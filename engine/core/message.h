#pragma once

#include <format>
#include <string>
#include <vector>

namespace warpbench {

// Text for people to read, in their language. Never for the contents of a file.

using Translator = std::string (*)(const std::string& english);

// Only the window sets one, so the command line speaks English. Any thread may call it.
void setTranslator(Translator translator);

// For text that is declared apart from where it is shown: labels, help, and what translatable() marks.
std::string translated(const std::string& english);

// Marks a literal for the translators, and leaves it in English.
constexpr const char* translatable(const char* english)
{
    return english;
}

std::string formatTranslated(std::string_view pattern, std::format_args arguments);

// std::format of the pattern's translation. Give a literal that is a whole sentence, as word order differs.
template <class... Arguments>
std::string phrase(std::format_string<const Arguments&...> pattern, const Arguments&... arguments)
{
    return formatTranslated(pattern.get(), std::make_format_args(arguments...));
}

// "a, b, c" and "a or b or c".
std::string allOf(const std::vector<std::string>& parts);
std::string anyOf(const std::vector<std::string>& parts);

} // namespace warpbench
