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
    Error within(const std::string& context) const;

private:
    Kind m_kind;
};

// Any exception as the user should read it.
Error asError(const std::exception& exception);

} // namespace warpbench
