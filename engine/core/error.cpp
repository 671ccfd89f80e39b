#include "core/error.h"

#include "core/message.h"

namespace warpbench {

Error Error::within(const std::string& context) const
{
    return Error(phrase("{}: {}", context, what()), m_kind);
}

Error asError(const std::exception& exception)
{
    if (const auto* error = dynamic_cast<const Error*>(&exception)) {
        return *error;
    }
    const bool memory = dynamic_cast<const std::bad_alloc*>(&exception) != nullptr;
    return Error(memory ? phrase("there is not enough memory") : exception.what());
}

} // namespace warpbench
