#include "io/support/message.h"

#include "core/message.h"

#include <QString>

#include <algorithm>

namespace warpbench::io {

std::string formatArguments(std::string_view pattern, std::format_args arguments)
{
    return std::vformat(pattern, arguments);
}

std::string validText(std::string_view bytes)
{
    return QString::fromUtf8(bytes).toStdString();
}

std::string excerpt(std::string_view text)
{
    constexpr size_t longest = 60;
    std::string shown = validText(text.substr(0, longest));
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, '?');
    return phrase("'{}'", text.size() > longest ? shown + "..." : shown);
}

} // namespace warpbench::io
