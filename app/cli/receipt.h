#pragma once

#include "project/project.h"

#include <nlohmann/json.hpp>

namespace warpbench::cli {

// The sizes and times of datasets' files, and of the files beside them that share their stem: a mesh's materials, a
// header's samples.
class FileStamps {
public:
    nlohmann::ordered_json of(const std::filesystem::path& file);

private:
    // By folder and then by stem, so that a large folder is listed once.
    std::map<std::filesystem::path, std::multimap<std::filesystem::path, std::filesystem::path>> m_folders;
};

// A file in a job's folder that says what its results were made from. It is written after them, so a job that was cut
// short has none.
class Receipt {
public:
    // `order` is everything that the results depend on.
    Receipt(const std::filesystem::path& folder, const nlohmann::ordered_json& order);

    // Whether the folder holds this order's results, at their full sizes.
    bool isFulfilled() const;
    // Before the first result is written.
    void revoke() const;
    // Also deletes what the last order wrote and this one did not.
    void issue(std::span<const std::string> files) const;

private:
    std::filesystem::path m_file;
    std::string m_order; // its hash
    std::string m_lastOrder;
    std::map<std::string, uintmax_t> m_lastSizes;
};

} // namespace warpbench::cli
