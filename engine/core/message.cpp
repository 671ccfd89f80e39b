#include "core/message.h"

#include "core/text.h"

#include <atomic>

namespace warpbench {
namespace {

std::atomic<Translator>& currentTranslator()
{
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

} // namespace

void setTranslator(Translator translator)
{
    currentTranslator() = translator;
}

std::string translated(const std::string& english)
{
    const Translator translator = currentTranslator();
    return translator != nullptr ? translator(english) : english;
}

std::string formatTranslated(std::string_view pattern, std::format_args arguments)
{
    return std::vformat(translated(std::string(pattern)), arguments);
}

std::string allOf(const std::vector<std::string>& parts)
{
    return joined(parts, phrase(", "));
}

std::string anyOf(const std::vector<std::string>& parts)
{
    return joined(parts, phrase(" or "));
}

} // namespace warpbench
