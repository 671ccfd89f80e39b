#include "io/mesh/mtl.h"

#include "core/message.h"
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
    TexturePlacement placement;
    std::string bumps;
    std::string opacities;
    Vec3 specular{0};
    int illumination = 2;
    bool refracts = false;
    bool glowsInSpots = false;
    bool hasPbr = false;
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
std::string textureName(Scanner& scanner, TexturePlacement* placement = nullptr)
{
    std::string_view option;
    for (int argument = 0;; ++argument) {
        Scanner ahead = scanner;
        const std::string_view word = ahead.word();
        float number = 0;
        const bool isArgument = !option.empty() && (parseAll(word, number) || word == "on" || word == "off");
        if (ahead.atLineEnd() || !(word.starts_with('-') || isArgument)) {
            return std::string(scanner.restOfLine());
        }
        if (!isArgument) {
            option = word;
            argument = -1;
        } else if (placement != nullptr && argument < 2 && std::isfinite(number) &&
                   (option == "-s" || option == "-o")) {
            (option == "-s" ? placement->scale : placement->offset)[argument] = number;
        }
        if (word == "-imfchan" || word == "-type" || word == "-colorspace") {
            ahead.word();
        }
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
        definition.hasRoughness = definition.hasPbr = true;
    } else if (keyword == "ns" && !definition.hasRoughness) {
        // The roughness whose square is the width of a Phong lobe with this exponent.
        material.roughness = std::pow(2 / (numbers.x + 2), 0.25F);
    } else if (keyword == "pm") {
        material.metallic = fraction;
        definition.hasPbr = true;
    } else if (keyword == "ks") {
        definition.specular = glm::min(numbers, 1.0F);
    } else if (keyword == "illum") {
        definition.illumination = static_cast<int>(std::min(numbers.x, 100.0F));
    } else if (keyword == "ni" && numbers.x > 1.01F && numbers.x <= 10) {
        // Many programs write 1 for a surface that does not refract, which would leave plastic no sheen.
        material.index = Vec3(numbers.x);
        definition.refracts = true;
    }
}

// Models 6 and 7 are MTL's refraction. Programs write 4 and 9, its other kinds of glass, for opaque surfaces too.
Material finishedMaterial(const Definition& definition)
{
    Material material = definition.material;
    // A glow that a texture confines to a few spots would light the whole surface.
    material.emission = definition.glowsInSpots ? Vec3(0) : material.emission;
    const int model = definition.illumination;
    const bool shines = definition.specular != Vec3(0) && model >= 2;
    if (definition.refracts && (model == 6 || model == 7 || (model == 4 && material.opacity < 1))) {
        material.finish = Finish::Refractive;
        material.opacity = 1;
        material.roughness = definition.hasRoughness ? material.roughness : 0;
        const bool isDark = std::max({material.color.r, material.color.g, material.color.b}) < 0.1F;
        material.color = isDark || !definition.hasColor ? Vec3(1) : material.color;
    } else if (shines && !definition.hasPbr && (model == 3 || model == 5) &&
               glm::length(material.color) < 0.1F * glm::length(definition.specular)) {
        material.finish = Finish::Glossy;
        material.metallic = 1;
        material.color = definition.specular;
    } else if (shines || definition.hasPbr) {
        material.finish = Finish::Glossy;
    }
    return material;
}

// The statements for bumps name either heights, which are grey, or normals, which are mostly blue.
bool holdsNormals(const Image& image)
{
    int64_t blueLead = 0;
    for (const Rgba8 pixel : image.pixels.host()) {
        blueLead += pixel.b - (pixel.r + pixel.g) / 2;
    }
    return blueLead > 32 * std::ssize(image.pixels);
}

// A map of opacity is an image's alpha or, where it has none, its grey.
Image withOpacityInAlpha(Image image, bool isColorTexture)
{
    const std::span<const Rgba8> given = image.pixels.host();
    if (std::ranges::any_of(given, [](Rgba8 pixel) { return pixel.a < 255; })) {
        return image;
    }
    // Programs name the colour texture here whether it has an alpha or not.
    if (isColorTexture) {
        return {};
    }
    Array<Rgba8> pixels(given.size());
    std::ranges::transform(given, pixels.writable().begin(),
                           [](Rgba8 pixel) { return Rgba8{pixel.r, pixel.g, pixel.b, pixel.g}; });
    return {image.width, image.height, std::move(pixels)};
}

Definitions readLibrary(const Reading& reading, const fs::path& path)
{
    Definitions definitions;
    InputFile file(reading, path);
    file.decodeText();
    Definition* current = nullptr;
    for (Scanner scanner(file); scanner.skipEmptyLines(); scanner.nextLine()) {
        const std::string keyword = lowerCase(scanner.word());
        if (keyword == "newmtl") {
            current = &(definitions[std::string(scanner.restOfLine())] = {.library = path});
        } else if (current != nullptr && keyword == "map_kd") {
            current->texture = textureName(scanner, &current->placement);
        } else if (current != nullptr && keyword == "map_ke") {
            current->glowsInSpots = !textureName(scanner).empty();
        } else if (current != nullptr && keyword == "map_d") {
            current->opacities = textureName(scanner);
        } else if (current != nullptr && (keyword == "norm" || (current->bumps.empty() && keyword.ends_with("bump")))) {
            current->bumps = textureName(scanner);
        } else if (const auto numbers = current != nullptr ? readNumbers(scanner) : std::nullopt) {
            apply(keyword, *numbers, *current);
        }
    }
    return definitions;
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
                    throw Error(phrase("it is missing"));
                }
                reading.warn(
                    phrase("the material file '{}' is missing, so '{}' was used", validText(name), displayName(*path)));
            }
            // Of two files that define a name, the one that is listed first counts.
            definitions.merge(readLibrary(reading, *path));
        } catch (const Error& error) {
            reading.warn(phrase("the material file '{}' was not read: {}", validText(name), error.what()));
            complete = false;
        }
    }
    return complete;
}

} // namespace

std::vector<MtlMaterial> readMaterials(Reading& reading, const std::vector<std::string_view>& libraries,
                                       const std::vector<std::string_view>& names)
{
    Definitions definitions;
    bool complete = !libraries.empty();
    for (std::set<std::string_view> seen; const std::string_view line : libraries) {
        complete = (!seen.insert(line).second || readLibraries(reading, line, definitions)) && complete;
    }
    std::vector<MtlMaterial> materials;
    std::map<std::string, Image> textures;
    bool anyDefined = false;
    for (const std::string_view name : names) {
        // Scanners write one material and never say usemtl.
        const bool implied = name.empty() && names.size() == 1 && definitions.size() == 1;
        const auto found = implied ? definitions.begin() : definitions.find(name);
        auto& [material, placement] =
            materials.emplace_back(found != definitions.end() ? finishedMaterial(found->second) : Material());
        material.name = validText(name);
        if (found == definitions.end()) {
            if (complete && !name.empty()) {
                reading.warn(phrase("no material file defines {}", excerpt(name)));
            }
            continue;
        }
        anyDefined = true;
        const Definition& definition = found->second;
        const auto textureNamed = [&](const std::string& file) {
            if (!file.empty() && !textures.contains(file)) {
                textures[file] = readTexture(reading, definition.library, file);
            }
            return textures[file];
        };
        placement = definition.placement;
        const Vec3 color = material.color;
        setTexture(material, textureNamed(definition.texture));
        material.color = definition.hasColor ? color : material.color;
        if (Image bumps = textureNamed(definition.bumps); holdsNormals(bumps)) {
            material.normalMap = std::move(bumps);
        }
        material.opacityMap =
            withOpacityInAlpha(textureNamed(definition.opacities), definition.opacities == definition.texture);
    }
    return anyDefined ? materials : std::vector<MtlMaterial>();
}

} // namespace warpbench::io
