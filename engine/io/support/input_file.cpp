#include "io/support/input_file.h"

#include "core/message.h"
#include "io/formats.h"
#include "io/support/mapped_file.h"

#include <QStringDecoder>

#include <sys/mman.h>

#include <algorithm>

namespace warpbench::io {
namespace {

constexpr size_t megabyte = size_t{1} << 20;

} // namespace

InputFile::InputFile(const Reading& reading) : InputFile(reading, reading.path, reading.progress) {}

InputFile::InputFile(const Reading& reading, const std::filesystem::path& path, Progress progress)
    : m_progress(std::move(progress))
{
    const auto file = std::make_shared<MappedFile>(path, reading.changes);
    m_owner = file;
    m_contents = file->contents();
    m_mapping = file->mapping();
}

void InputFile::hold(std::string contents)
{
    const auto owner = std::make_shared<std::string>(std::move(contents));
    m_contents = *owner;
    m_mapping = nullptr;
    m_owner = owner;
}

void InputFile::decodeText(const std::string& encoding)
{
    const auto marked = QStringConverter::encodingForData(m_contents);
    QStringDecoder decoder = marked ? QStringDecoder(*marked) : QStringDecoder(encoding.c_str());
    if (!decoder.isValid()) {
        throw Error(phrase("there is no encoding '{}'; try UTF-8, windows-1252 or GB18030", encoding),
                    Error::Kind::Usage);
    }
    if (std::string_view(decoder.name()) == "UTF-8") {
        m_contents.remove_prefix(marked ? 3 : 0);
    } else {
        hold(QString(decoder.decode(m_contents)).toStdString());
        if (decoder.hasError()) {
            throw Error(
                phrase("the text is not valid {}; set `encoding` to the one that it was saved in", decoder.name()));
        }
    }
    if (m_contents.find('\n') == std::string_view::npos && m_contents.find('\r') != std::string_view::npos) {
        std::string text(m_contents);
        std::ranges::replace(text, '\r', '\n');
        hold(std::move(text));
    }
}

void InputFile::passed(const char* position)
{
    if (m_mapping != nullptr) {
        const size_t upTo = static_cast<size_t>(position - m_mapping) / (2 * megabyte) * (2 * megabyte);
        if (upTo > m_released) {
            madvise(m_mapping + m_released, upTo - m_released, MADV_DONTNEED);
        }
        m_released = upTo;
    }
    m_progress.report(static_cast<double>(position - m_contents.data()) / static_cast<double>(m_contents.size() + 1));
}

size_t InputFile::lineOf(const char* position) const
{
    return 1 + static_cast<size_t>(std::count(m_contents.begin(), position, '\n'));
}

Error InputFile::errorAtLine(const char* position, const std::string& cause) const
{
    return Error(phrase("line {}: {}", lineOf(position), cause));
}

Error InputFile::errorAtOffset(const char* position, const std::string& cause) const
{
    return Error(phrase("offset {}: {}", position - m_contents.data(), cause));
}

} // namespace warpbench::io
