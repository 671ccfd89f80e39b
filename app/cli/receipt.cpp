#include "app/cli/receipt.h"

#include "io/atomic_write.h"
#include "io/project_file.h"

#include <QCryptographicHash>

#include <fstream>
#include <ranges>

namespace warpbench::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

std::string textOf(const Json& value)
{
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

Json FileStamps::of(const fs::path& file)
{
    std::error_code absent;
    const auto [folder, isNew] = m_folders.try_emplace(file.parent_path());
    if (isNew) {
        for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path(), absent)) {
            // A project or a folder of results may well be named after its data.
            if (!entry.is_directory(absent) && !isProjectFile(entry)) {
                folder->second.emplace(entry.path().stem(), entry);
            }
        }
    }
    std::set<fs::path> files{file};
    const auto [first, last] = folder->second.equal_range(file.stem());
    std::ranges::copy(std::ranges::subrange(first, last) | std::views::values, std::inserter(files, files.end()));
    Json stamps = Json::array();
    for (const fs::path& each : files) {
        stamps.push_back({each.filename().string(), fs::file_size(each, absent),
                          modifiedAt(each).value_or(fs::file_time_type()).time_since_epoch().count()});
    }
    return stamps;
}

Receipt::Receipt(const fs::path& folder, const Json& order)
    : m_file(folder / ".receipt"),
      m_order(QCryptographicHash::hash(textOf(order), QCryptographicHash::Sha256).toHex().toStdString())
{
    try {
        const Json last = Json::parse(std::ifstream(m_file));
        last.at("sizes").get_to(m_lastSizes);
        last.at("order").get_to(m_lastOrder);
    } catch (const Json::exception&) {
        m_lastSizes.clear(); // it is absent or damaged, and the job is done again
    }
}

bool Receipt::isFulfilled() const
{
    return m_lastOrder == m_order && std::ranges::all_of(m_lastSizes, [this](const auto& result) {
               std::error_code absent;
               return fs::file_size(m_file.parent_path() / result.first, absent) == result.second;
           });
}

void Receipt::revoke() const
{
    fs::remove(m_file);
}

void Receipt::issue(std::span<const std::string> files) const
{
    std::map<std::string, uintmax_t> sizes;
    for (const fs::path file : files) {
        sizes[file.filename()] = fs::file_size(file);
    }
    for (const auto& [name, size] : m_lastSizes) {
        // One that has changed since is the user's now.
        const fs::path old = m_file.parent_path() / fs::path(name).filename();
        if (std::error_code absent; !sizes.contains(name) && fs::file_size(old, absent) == size) {
            fs::remove(old, absent);
        }
    }
    writeAtomically(m_file, textOf({{"order", m_order}, {"sizes", sizes}}));
}

} // namespace warpbench::cli
