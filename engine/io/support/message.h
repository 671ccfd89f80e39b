#pragma once

#include <format>
#include <string>

namespace warpbench::io {

std::string formatArguments(std::string_view pattern, std::format_args arguments);

// std::format, with its machinery compiled once instead of in each of the many files that have messages.
template <class... Arguments>
std::string formatted(std::format_string<const Arguments&...> pattern, const Arguments&... arguments)
{
    return formatArguments(pattern.get(), std::make_format_args(arguments...));
}

// Valid UTF-8, with a replacement mark for each byte that is not.
std::string validText(std::string_view bytes);

// The start of some text from a file, in quotes.
std::string excerpt(std::string_view text);

} // namespace warpbench::io
