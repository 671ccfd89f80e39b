#include "io/support/modules.h"

#include "core/error.h"
#include "core/message.h"

#include <QLibrary>

#include <filesystem>

namespace warpbench::io {

const void* findInModule(const char* module, const char* symbol)
{
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    QLibrary library(QString::fromStdString(folder / "lib/warpbench" / module) + ".so");
    const QFunctionPointer found = library.resolve(symbol);
    if (found == nullptr) {
        throw Error(phrase("a part of Warpbench cannot be loaded: {}", library.errorString().toStdString()));
    }
    return reinterpret_cast<const void*>(found);
}

} // namespace warpbench::io
