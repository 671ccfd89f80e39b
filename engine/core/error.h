#pragma once

#include <stdexcept>
#include <string>

namespace warpbench {

// A fault to show to the user. The message names the cause; callers add the file or step.
class Error : public std::runtime_error {
public:
    // The numbers are the programs' exit statuses.
    enum class Kind {
        Failed = 1,
        Usage = 2,       // a wrong name or value was asked for
        Unavailable = 3, // this machine cannot do it
    };

    explicit Error(const std::string& message, Kind kind = Kind::Failed) : std::runtime_error(message), m_kind(kind) {}

    Kind kind() const { return m_kind; }
    int exitStatus() const { return static_cast<int>(m_kind); }
    Error within(const std::string& context) const { return Error(context + ": " + what(), m_kind); }

private:
    Kind m_kind;
};

// Any exception as the user should read it.
inline Error asError(const std::exception& exception)
{
    if (const auto* error = dynamic_cast<const Error*>(&exception)) {
        return *error;
    }
    const bool memory = dynamic_cast<const std::bad_alloc*>(&exception) != nullptr;
    return Error(memory ? "there is not enough memory" : exception.what());
}

} // namespace warpbench
