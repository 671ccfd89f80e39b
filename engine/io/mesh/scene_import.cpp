#include "io/mesh/scene_import.h"

#include "core/message.h"
#include "io/support/input_file.h"
#include "io/support/message.h"
#include "io/support/paths.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace warpbench::io {
namespace {

class LocalFiles : public Assimp::IOSystem {
public:
    explicit LocalFiles(std::filesystem::path owner) : m_owner(std::move(owner)) {}

    bool Exists(const char* name) const override { return find(name).has_value(); }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override
    {
        const auto path = find(name);
        return path ? m_files.Open(path->c_str(), "rb") : nullptr;
    }
    void Close(Assimp::IOStream* file) override { m_files.Close(file); }
    char getOsSeparator() const override { return '/'; }

private:
    std::optional<std::filesystem::path> find(const std::string& name) const
    {
        return name == m_owner.string() ? m_owner : findSideFile(m_owner, name);
    }

    std::filesystem::path m_owner;
    Assimp::DefaultIOSystem m_files;
};

class Reporter : public Assimp::ProgressHandler {
public:
    explicit Reporter(Progress progress) : m_progress(std::move(progress)) {}

    bool Update(float fraction) override
    {
        try {
            m_progress.report(0.9 * std::clamp(fraction, 0.0F, 1.0F));
            return true;
        } catch (const Cancelled&) {
            return false;
        }
    }

private:
    Progress m_progress;
};

} // namespace

std::shared_ptr<const aiScene> importScene(const Reading& reading)
{
    const InputFile held(reading);
    const std::filesystem::path path = absolute(reading.path);
    const auto importer = std::make_shared<Assimp::Importer>();
    // The importer owns these.
    importer->SetIOHandler(new LocalFiles(path));
    importer->SetProgressHandler(new Reporter(reading.progress));
    importer->SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // FBX comes in with a vertex for each corner.
    const unsigned joining =
        lowerCase(path.extension().string()) == ".fbx" ? unsigned{aiProcess_JoinIdenticalVertices} : 0;
    const aiScene* scene = importer->ReadFile(path.string(), aiProcess_TransformUVCoords | joining);
    reading.progress.report(0.9);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw DamagedFile(phrase("the file is truncated, damaged or incomplete: {}",
                                 validText(std::string_view(importer->GetErrorString()).substr(0, 300))));
    }
    return {importer, scene};
}

} // namespace warpbench::io
