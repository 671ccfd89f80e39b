#include "device/card.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"

#include <charconv>
#include <cstdlib>

namespace warpbench {

DeviceChoice claimDevice(const std::string& name)
{
    constexpr std::string_view prefix = "cuda:";
    if (!name.starts_with(prefix)) {
        return deviceChoiceNamed(name);
    }
    size_t index = 0;
    const char* end = name.data() + name.size();
    if (const auto [stop, fault] = std::from_chars(name.data() + prefix.size(), end, index);
        fault != std::errc() || stop != end) {
        throw Error(phrase("'{}' is not a device: a card is cuda:0, cuda:1 and so on", name), Error::Kind::Usage);
    }
    // A scheduler grants its cards in this variable, and the count is then among those.
    constexpr const char* variable = "CUDA_VISIBLE_DEVICES";
    std::string card = std::to_string(index);
    if (const char* granted = std::getenv(variable)) {
        const std::vector<std::string> cards = split(granted, ',');
        if (index >= cards.size()) {
            throw Error(phrase("there is no {}, because {} is '{}'", name, variable, granted),
                        Error::Kind::Unavailable);
        }
        card = cards[index];
    }
    setenv(variable, card.c_str(), 1);
    return DeviceChoice::Cuda;
}

} // namespace warpbench
