#include "io/table/parquet_module.h"

#include "core/error.h"
#include "core/message.h"
#include "io/table/table_formats.h"

#include <QLibrary>

namespace warpbench::io {
namespace {

const ParquetModule& loadedModule()
{
    // It stays loaded.
    QLibrary library(QString::fromStdString(
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("../lib/warpbench/parquet.so")));
    const QFunctionPointer found = library.resolve("warpbenchParquet");
    if (found == nullptr) {
        throw Error(phrase("the part of Warpbench for Parquet files cannot be loaded: {}",
                           library.errorString().toStdString()));
    }
    return *reinterpret_cast<const ParquetModule*>(found);
}

} // namespace

Data readParquet(Reading& reading)
{
    return loadedModule().read(reading);
}

void writeParquet(const Data& data, Writing& writing)
{
    loadedModule().write(data, writing);
}

} // namespace warpbench::io
