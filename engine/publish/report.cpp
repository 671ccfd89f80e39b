#include "publish/report.h"

#include "core/tabulate.h"
#include "core/text.h"
#include "project/evaluator.h"
#include "publish/facts.h"
#include "render/theme.h"

#include <QFile>
#include <QUrl>

#include <format>

namespace warpbench {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string plain(const std::string& text)
{
    return QString::fromStdString(text).toHtmlEscaped().toStdString();
}

std::string addressOf(const std::string& file)
{
    return QByteArray::fromStdString(file).toPercentEncoding().toStdString();
}

std::string readable(double number)
{
    if (number != std::floor(number) || std::abs(number) > 1e15) {
        return std::format("{:.6g}", number);
    }
    std::string digits = std::format("{:.0f}", std::abs(number));
    for (auto place = std::ssize(digits) - 3; place > 0 && std::abs(number) >= 10'000; place -= 3) {
        digits.insert(place, "\u202F");
    }
    return (number < 0 ? "-" : "") + digits;
}

std::string readable(const Json& value)
{
    if (value.is_array()) {
        return joined(namesOf(value, [](const Json& part) { return readable(part); }), ", ");
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    return value.is_number() ? readable(value.get<double>()) : (value.is_string() ? value.get<std::string>() : "");
}

Pairs factPairs(const Data& data)
{
    const std::map<std::string, std::string> labels = {{"bbox_min", "Lowest corner"}, {"bbox_max", "Highest corner"}};
    Pairs pairs;
    const Json facts = factsOf(data);
    for (const auto& [key, value] : facts.items()) {
        if (key != "kind" && !value.is_object()) {
            std::string label = labels.contains(key) ? labels.at(key) : key;
            std::ranges::replace(label, '_', ' ');
            label.front() = static_cast<char>(std::toupper(label.front()));
            pairs.emplace_back(label, readable(value));
        }
    }
    return pairs;
}

Pairs settingPairs(const Step& step)
{
    Pairs pairs;
    for (const StepInput& input : step.type->inputs) {
        if (step.inputs.contains(input.key)) {
            pairs.emplace_back(input.label, step.inputs.at(input.key));
        }
    }
    for (const Parameter& parameter : step.type->parameters) {
        if (const Value& value = parameter.valueIn(step.values); value != parameter.defaultValue) {
            pairs.emplace_back(parameter.label, toText(value) + (parameter.unit.empty() ? "" : " " + parameter.unit));
        }
    }
    return pairs;
}

std::string listOf(const char* heading, const Pairs& pairs)
{
    std::string rows;
    for (const auto& [label, value] : pairs) {
        rows += std::format("<dt>{}</dt><dd>{}</dd>\n", plain(label), plain(value));
    }
    return rows.empty() ? "" : std::format("<div><h3>{}</h3>\n<dl>{}</dl></div>\n", heading, rows);
}

std::string previewOf(const Table& table)
{
    constexpr size_t mostRows = 6;
    constexpr size_t mostColumns = 9;
    const size_t rows = std::min(table.rows(), mostRows);
    std::vector<std::string> lines(rows + 1);
    for (const Column& whole : std::span(table.columns).first(std::min(table.columns.size(), mostColumns))) {
        const Column column = whole.slice(0, rows);
        const char* kind = column.isNumeric() ? " class=\"number\"" : "";
        lines.front() += std::format("<th{}>{}</th>", kind, plain(whole.name));
        for (size_t row = 0; row < rows; ++row) {
            const std::string text = column.text(row);
            const bool rounds = column.isNumeric() && text.size() > 8;
            lines[row + 1] +=
                std::format("<td{}>{}</td>", kind, plain(rounds ? readable(column.hostView()[row]) : text));
        }
    }
    const std::string columns =
        table.columns.size() > mostColumns ? std::format(", {} of {} columns", mostColumns, table.columns.size()) : "";
    return std::format("<div class=\"rows\"><table><caption>{} of {} rows{}</caption>\n<tr>{}</tr>\n</table></div>\n",
                       rows, readable(static_cast<double>(table.rows())), columns, joined(lines, "</tr>\n<tr>"));
}

// One item's part of the page.
struct Card {
    std::string name;
    std::string kind;
    std::string lists;
    std::string preview;
    std::vector<std::string> files;

    std::string html(size_t index) const
    {
        std::string links;
        std::string picture;
        for (const std::string& file : files) {
            links += std::format(R"(<a href="{}">{}</a>)", addressOf(file), plain(file));
            if (file.ends_with(".png")) {
                picture = std::format(R"(<a class="picture" href="{0}"><img src="{0}" alt="{1}"></a>)", addressOf(file),
                                      plain(name));
            }
        }
        return std::format("<section id=\"item-{}\">\n<header><h2>{}</h2><span>{}</span><p>{}</p></header>\n"
                           "<div class=\"body\">{}\n<div class=\"facts\">{}</div></div>\n{}</section>\n",
                           index, plain(name), plain(kind), links, picture, lists, preview);
    }
};

std::string pageOf(const std::string& title, const std::string& description, const std::vector<Card>& cards)
{
    QFile sheet(":/report.css");
    // A transparent chart's text needs its theme's background.
    const Rgba8 behind = chartColor::background;
    const std::string style = (sheet.open(QIODevice::ReadOnly) ? sheet.readAll().toStdString() : "") +
                              std::format("img {{ background: rgb({}, {}, {}); }}\n", behind.r, behind.g, behind.b);
    std::string contents;
    std::string sections;
    for (size_t index = 0; index < cards.size(); ++index) {
        contents += std::format("<a href=\"#item-{}\">{}</a>\n", index, plain(cards[index].name));
        sections += cards[index].html(index);
    }
    return std::format("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<title>{0}</title>\n<style>\n{1}</style>\n</head>\n<body>\n"
                       "<header><span>Warpbench report</span><h1>{0}</h1><p>{2}</p></header>\n"
                       "<nav>\n{3}</nav>\n<main>\n{4}</main>\n</body>\n</html>\n",
                       plain(title), style, plain(description), contents, sections);
}

Card writeItem(const Project& project, const Frame& frame, const std::string& name, const fs::path& folder,
               Exporter& exporter, const Progress& progress)
{
    const Data& data = *frame.result(name);
    const Step* step = project.step(name);
    Card card{name, step != nullptr ? step->type->label : "Dataset"};
    card.lists = step != nullptr ? listOf("Settings", settingPairs(*step))
                                 : listOf("Source", {{"File", project.dataset(name)->file.filename()}});
    card.lists += listOf("Result", factPairs(data));
    for (const std::string& extension : extensionsFor(kindOf(data))) {
        if (extension == ".csv") {
            card.preview = previewOf(reportOf(data));
        }
        // The user has a dataset's rows already.
        if (extension == ".png" || (extension == ".csv" && step != nullptr)) {
            exporter.write(project, frame, name, folder / card.files.emplace_back(name + extension),
                           extension == ".png" ? progress.part(0, 0.7) : progress.part(0.7, 1));
        }
    }
    return card;
}

Card writeTimings(const Project& project, const TimingLog& timings, const Device& device, const fs::path& folder,
                  Exporter& exporter, const Progress& progress)
{
    const std::string name = project.freeName("timings");
    double total = 0;
    for (const KernelStatistics& kernel : timings.statistics()) {
        total += kernel.medianMilliseconds;
    }
    const Pairs facts = {{"Back end", nameOf(device.backend())},
                         {"Device", device.name()},
                         {"Kernels", std::to_string(timings.statistics().size())},
                         {"Sum of medians", std::format("{:.2f} ms", total)}};
    const Card card{name, "Kernel times", listOf("This run", facts), "", {name + ".png", name + ".csv"}};
    for (const std::string& file : card.files) {
        exporter.write(timings, project, folder / file, {.stop = progress.stop});
    }
    return card;
}

} // namespace

fs::path writeReport(const Project& project, const std::string& title, const fs::path& folder, Device& device,
                     Exporter& exporter, TimingLog& timings, const Progress& progress)
{
    const Project prepared = forExport(project, exporter.settings());
    checkRoomToTrace(prepared, device);
    const Frame frame = Evaluator(device).evaluateFully(prepared, progress.part(0, 0.5));
    timings.add(nameOf(device.backend()), frame.times);
    makeFolder(folder);

    std::vector<std::string> names = prepared.names();
    // What the project is about comes first.
    std::ranges::stable_partition(names, [&prepared](const std::string& name) { return name == prepared.view.shown; });
    const double share = 0.5 / static_cast<double>(names.size() + 1);
    std::vector<Card> cards;
    for (const std::string& name : names) {
        const double done = 0.5 + share * static_cast<double>(cards.size());
        cards.push_back(writeItem(prepared, frame, name, folder, exporter, progress.part(done, done + share)));
    }
    if (!frame.times.empty()) {
        cards.push_back(writeTimings(prepared, timings, device, folder, exporter, progress));
    }
    const fs::path page = folder / "index.html";
    exporter.saveText(pageOf(title, prepared.description, cards), page);
    return page;
}

} // namespace warpbench
