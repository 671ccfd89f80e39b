#include "io/mesh/mtl.h"

#include "core/text.h"
#include "io/image/pictures.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

#include <set>

namespace warpbench::io {
namespace {

namespace fs = std::filesystem;

struct Definition {
    Material material;
    fs::path library;
    std::string texture;
    bool hasColor = false;
    bool hasOpacity = false;
    bool hasRoughness = false;
};

using Definitions = std::map<std::string, Definition, std::less<>>;

// The numbers that a statement starts with. One stands for all three channels.
std::optional<Vec3> readNumbers(Scanner& scanner)
{
    Vec3 numbers(0);
    int count = 0;
    while (count < 3 && parseAll(scanner.word(), numbers[count]) && std::isfinite(numbers[count])) {
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(glm::max(count < 3 ? Vec3(numbers.x) : numbers, 0.0F));
}

// The file's name follows options such as "-s 1 1 1" or "-clamp on", and may hold spaces.
std::string textureName(Scanner& scanner)
{
    for (bool afterOption = false;;) {
        Scanner ahead = scanner;
        const std::string_view word = ahead.word();
        float number = 0;
        const bool isArgument = afterOption && (parseAll(word, number) || word == "on" || word == "off");
        if (ahead.atLineEnd() || !(word.starts_with('-') || isArgument)) {
            return std::string(scanner.restOfLine());
        }
        if (word == "-imfchan" || word == "-type" || word == "-colorspace") {
            ahead.word();
        }
        afterOption = true;
        scanner = ahead;
    }
}

void apply(const std::string& keyword, const Vec3& numbers, Definition& definition)
{
    Material& material = definition.material;
    const float fraction = std::min(numbers.x, 1.0F);
    if (keyword == "kd") {
        material.color = glm::min(numbers, 1.0F);
        definition.hasColor = numbers != Vec3(0);
    } else if (keyword == "ke") {
        material.emission = numbers;
    } else if (keyword == "d") {
        material.opacity = fraction;
        definition.hasOpacity = true;
    } else if (keyword == "tr" && !definition.hasOpacity && fraction < 1) {
        // Programs disagree on the sense of Tr, and none means 1 to be invisible.
        material.opacity = 1 - fraction;
    } else if (keyword == "pr") {
        material.roughness = fraction;
        definition.hasRoughness = true;
    } else if (keyword == "ns" && !definition.hasRoughness) {
        // The roughness whose square is the width of a Phong lobe with this exponent.
        material.roughness = std::pow(2 / (numbers.x + 2), 0.25F);
    } else if (keyword == "pm") {
        material.metallic = fraction;
    }
}

void readLibrary(const fs::path& path, Definitions& definitions)
{
    InputFile file(path);
    file.decodeText();
    Definition* current = nullptr;
    for (Scanner scanner(file); scanner.skipEmptyLines(); scanner.nextLine()) {
        const std::string keyword = lowerCase(scanner.word());
        if (keyword == "newmtl") {
            current = &(definitions[std::string(scanner.restOfLine())] = {.library = path});
        } else if (current != nullptr && keyword == "map_kd") {
            current->texture = textureName(scanner);
        } else if (const auto numbers = current != nullptr ? readNumbers(scanner) : std::nullopt) {
            apply(keyword, *numbers, *current);
        }
    }
}

// Returns whether all were read.
bool readLibraries(Reading& reading, std::string_view line, Definitions& definitions)
{
    // A line holds one name with spaces in it, or several names.
    std::vector<std::string> names = split(line, ' ');
    if (!std::ranges::all_of(names, [](const std::string& name) { return lowerCase(name).ends_with(".mtl"); })) {
        names = {std::string(line)};
    }
    bool complete = true;
    for (const std::string& name : names) {
        try {
            auto path = findSideFile(reading.path, name);
            if (!path) {
                // Renamed along with the OBJ, or named in another encoding.
                path = findSideFile(reading.path, reading.path.stem().string() + ".mtl");
                if (!path) {
                    throw Error("it is missing");
                }
                reading.warn(formatted("the material file '{}' is missing, so '{}' was used", validText(name),
                                       displayName(*path)));
            }
            readLibrary(*path, definitions);
        } catch (const Error& error) {
            reading.warn(formatted("the material file '{}' was not read: {}", validText(name), error.what()));
            complete = false;
        }
    }
    return complete;
}

} // namespace

std::vector<Material> readMaterials(Reading& reading, const std::vector<std::string_view>& libraries,
                                    const std::vector<std::string_view>& names)
{
    Definitions definitions;
    bool complete = !libraries.empty();
    for (const std::string_view line : std::set(libraries.begin(), libraries.end())) {
        complete = readLibraries(reading, line, definitions) && complete;
    }
    std::vector<Material> materials;
    std::map<std::string, Image> textures;
    bool anyDefined = false;
    for (const std::string_view name : names) {
        // Scanners write one material and never say usemtl.
        const bool implied = name.empty() && names.size() == 1 && definitions.size() == 1;
        const auto found = implied ? definitions.begin() : definitions.find(name);
        Material& material = materials.emplace_back(found != definitions.end() ? found->second.material : Material());
        material.name = validText(name);
        if (found == definitions.end()) {
            if (complete && !name.empty()) {
                reading.warn(formatted("no material file defines {}", excerpt(name)));
            }
            continue;
        }
        anyDefined = true;
        if (const Definition& definition = found->second; !definition.texture.empty()) {
            if (!textures.contains(definition.texture)) {
                textures[definition.texture] = readTexture(reading, definition.library, definition.texture);
            }
            const Vec3 color = material.color;
            setTexture(material, textures[definition.texture]);
            material.color = definition.hasColor ? color : material.color;
        }
    }
    return anyDefined ? materials : std::vector<Material>();
}

} // namespace warpbench::io
