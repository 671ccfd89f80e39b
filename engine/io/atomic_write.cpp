#include "io/atomic_write.h"

#include "core/error.h"
#include "core/message.h"
#include "io/support/paths.h"

#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace warpbench {
namespace {

// Any write beyond `ulimit -f` then fails as on a full disk, where it would have ended the process.
[[maybe_unused]] const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);

// By errno, since Qt calls a write that a full disk cut short an "Unknown error".
void requireStored(bool succeeded)
{
    if (const int cause = errno; !succeeded) {
        throw Error(phrase("the file cannot be written: {}", std::generic_category().message(cause)));
    }
}

} // namespace

struct AtomicFile::Destination : QSaveFile {
    using QSaveFile::QSaveFile;

    qint64 sentToDisk = 0;

    void require(bool succeeded) const
    {
        if (!succeeded) {
            throw Error(phrase("the file cannot be written: {}", errorString().toStdString()));
        }
    }
};

AtomicFile::AtomicFile(const std::filesystem::path& path)
    : m_destination(std::make_unique<Destination>(QString::fromStdString(path.string())))
{
    std::error_code ignored;
    if (path.has_parent_path() && !is_directory(path.parent_path(), ignored)) {
        throw Error(phrase("the file cannot be written: there is no folder {}", path.parent_path().string()));
    }
    if (exists(path, ignored) && !is_regular_file(path, ignored)) {
        throw Error(phrase("the file cannot be written: a folder or a device has this name"));
    }
    m_destination->require(m_destination->open(QIODevice::WriteOnly));
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::string_view bytes)
{
    requireStored(bytes.empty() || m_destination->write(bytes.begin(), std::ssize(bytes)) == std::ssize(bytes));
    // The disk starts on each stretch while the next is made, which leaves little for commit() to wait for.
    constexpr qint64 stretchBytes = 16 << 20;
    if (const qint64 end = m_destination->pos() / stretchBytes * stretchBytes; end > m_destination->sentToDisk) {
        const qint64 begin = std::exchange(m_destination->sentToDisk, end);
        sync_file_range(m_destination->handle(), begin, end - begin, SYNC_FILE_RANGE_WRITE);
    }
}

void AtomicFile::commit()
{
    requireStored(m_destination->flush());
    // A network drive tells only now that it is full, and QSaveFile would not listen.
    requireStored(fdatasync(m_destination->handle()) == 0 || (errno != ENOSPC && errno != EDQUOT && errno != EIO));
    m_destination->require(m_destination->commit());
}

void writeAtomically(const std::filesystem::path& path, std::string_view contents)
{
    try {
        AtomicFile file(path);
        file.write(contents);
        file.commit();
    } catch (const Error& error) {
        throw error.within(io::displayName(path));
    }
}

} // namespace warpbench
