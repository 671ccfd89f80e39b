#include "io/files.h"

#include "core/error.h"
#include "core/message.h"
#include "core/text.h"
#include "io/formats.h"
#include "io/support/input_file.h"
#include "io/support/paths.h"
#include "io/volume/volume_formats.h"

namespace warpbench {
namespace {

namespace fs = std::filesystem;

// The length of the format's longest extension that the name ends with, so that "nii.gz" wins over "gz".
size_t matchLength(const FileFormat& format, const fs::path& path)
{
    const std::string name = io::lowerCase(path.filename().string());
    size_t longest = 0;
    for (const std::string& extension : format.extensions) {
        longest = std::max(longest, name.ends_with("." + extension) ? extension.size() : 0);
    }
    return longest;
}

template <class Entry, class Filter>
const Entry* bestMatch(const std::vector<Entry>& entries, const fs::path& path, Filter eligible)
{
    const auto score = [&](const Entry& entry) { return eligible(entry) ? matchLength(entry.format, path) : 0; };
    const auto best = std::ranges::max_element(entries, {}, score);
    return score(*best) == 0 ? nullptr : &*best;
}

std::string extensionList(const std::vector<FileFormat>& formats)
{
    return joined(namesOf(formats, [](const FileFormat& format) { return "." + joined(format.extensions, ", ."); }),
                  ", ");
}

const io::Reader* readerOf(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? &io::folderReader() : io::readerOfFile(path);
}

bool takes(const io::Writer& writer, DataKind kind)
{
    return std::ranges::find(writer.kinds, kind) != writer.kinds.end();
}

std::vector<std::string> naming(const fs::path& path, std::vector<std::string> warnings)
{
    for (std::string& warning : warnings) {
        warning = phrase("{}: {}", io::displayName(path), warning);
    }
    return warnings;
}

Error located(const std::exception& exception, const fs::path& path)
{
    std::error_code notAFile;
    const uintmax_t size = fs::file_size(path, notAFile);
    return notAFile || dynamic_cast<const io::DamagedFile*>(&exception) == nullptr
               ? asError(exception)
               : Error(phrase("{} (the file ends at offset {})", exception.what(), size));
}

// Whatever the reader made of a file that changed under it, data or a complaint, would mislead.
Data readSteadily(const io::Reader& reader, io::Reading& reading)
{
    io::FileChanges& changes = reading.changes;
    try {
        if (Data data = reader.read(reading); !changes.spoiled && !changes.grew) {
            return data;
        }
    } catch (const std::exception&) {
        if (!changes.spoiled && !changes.grew) {
            throw;
        }
    }
    if (changes.spoiled) {
        throw Error(phrase("the file changed, or its disk failed, while it was being read; try again"));
    }
    changes.grew = false;
    changes.checksGrowth = true;
    reading.warnings.clear();
    return readSteadily(reader, reading);
}

Loaded read(io::Reading reading)
{
    try {
        io::requireExisting(reading.path);
        const io::Reader* reader = readerOf(reading.path);
        if (reader == nullptr) {
            throw Error(phrase("this kind of file is not supported; the extensions that can be opened are {}",
                               extensionList(readableFormats())));
        }
        for (const auto& [key, value] : reading.options) {
            findParameter(reader->parameters, key).check(value);
        }
        reading.progress.report(0);
        Data data = readSteadily(*reader, reading);
        reading.progress.report(1);
        return {std::move(data), naming(reading.path, std::move(reading.warnings))};
    } catch (const std::exception& exception) {
        throw located(exception, reading.path).within(io::displayName(reading.path));
    }
}

} // namespace

const io::Reader* io::readerOfFile(const fs::path& path)
{
    return bestMatch(readers(), path, [](const Reader&) { return true; });
}

Loaded readFile(const fs::path& path, const Values& options, const Progress& progress)
{
    return read({path, options, progress});
}

Loaded previewFile(const fs::path& path, const Values& options, size_t rows)
{
    return read({.path = path, .options = options, .rowLimit = rows});
}

std::vector<Parameter> readParameters(const fs::path& path)
{
    const io::Reader* reader = readerOf(path);
    return reader != nullptr ? reader->parameters : std::vector<Parameter>();
}

std::vector<Parameter> allReadParameters()
{
    std::vector<Parameter> all;
    for (const io::Reader& reader : io::readers()) {
        for (const Parameter& parameter : reader.parameters) {
            if (std::ranges::find(all, parameter.key, &Parameter::key) == all.end()) {
                all.push_back(parameter);
            }
        }
    }
    return all;
}

std::vector<std::string> writeFile(const Data& data, const fs::path& path, const Progress& progress)
{
    try {
        const DataKind kind = kindOf(data);
        const io::Writer* writer =
            bestMatch(io::writers(), path, [kind](const io::Writer& entry) { return takes(entry, kind); });
        if (writer == nullptr) {
            throw Error(phrase("{} cannot be written with this extension; use one of {}", translated(nounFor(kind)),
                               extensionList(writableFormats(kind))),
                        Error::Kind::Usage);
        }
        AtomicFile out(path);
        io::Writing writing{path, out, progress};
        writer->write(data, writing);
        progress.report(1);
        out.commit();
        return naming(path, std::move(writing.warnings));
    } catch (const std::exception& exception) {
        throw asError(exception).within(io::displayName(path));
    }
}

std::vector<FileFormat> readableFormats()
{
    std::vector<FileFormat> formats;
    std::ranges::transform(io::readers(), std::back_inserter(formats), &io::Reader::format);
    return formats;
}

std::vector<FileFormat> writableFormats(DataKind kind)
{
    std::vector<FileFormat> formats;
    for (const io::Writer& writer : io::writers()) {
        if (takes(writer, kind)) {
            formats.push_back(writer.format);
        }
    }
    return formats;
}

} // namespace warpbench
