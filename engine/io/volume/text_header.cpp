#include "io/volume/text_header.h"

#include "core/message.h"
#include "core/text.h"
#include "io/support/message.h"
#include "io/support/paths.h"
#include "io/support/scanner.h"

#include <algorithm>
#include <cmath>

namespace warpbench::io {

TextHeader::TextHeader(const InputFile& file, char separator, std::string_view lastKey) : m_file(file)
{
    Scanner scanner(file);
    for (bool ended = false; !ended && !scanner.atEnd(); scanner.nextLine()) {
        const std::string_view line = scanner.restOfLine();
        const size_t middle = line.find(separator);
        ended = line.empty() && lastKey.empty();
        if (middle != std::string_view::npos && !line.starts_with('#') && !line.substr(middle).starts_with(":=")) {
            std::string key = lowerCase(trimmed(line.substr(0, middle)));
            std::erase(key, ' ');
            const std::string_view value = trimmed(line.substr(middle + 1));
            if (!value.empty()) {
                m_fields[key] = value;
            }
            ended = key == lastKey || (key == "datafile" && value.starts_with("LIST"));
        }
    }
    m_body = scanner.rest();
}

std::string_view TextHeader::text(const std::string& key) const
{
    return has(key) ? m_fields.at(key) : std::string_view();
}

std::vector<double> TextHeader::numbers(const std::string& key, size_t count) const
{
    std::string words(text(key));
    std::ranges::replace_if(
        words, [](char letter) { return letter == '(' || letter == ')' || letter == ',' || letter == '\t'; }, ' ');
    std::vector<double> numbers;
    for (const std::string& word : split(words, ' ')) {
        if (!word.empty() && word != "none" && !parseAll(word, numbers.emplace_back())) {
            fail(key, phrase("{} is not a number", excerpt(word)));
        }
    }
    if (numbers.size() != count) {
        fail(key, phrase("{} numbers are needed here, not {}", count, numbers.size()));
    }
    return numbers;
}

std::vector<size_t> TextHeader::sizes(const std::string& key, size_t count) const
{
    std::vector<size_t> sizes;
    for (const double number : numbers(key, count)) {
        if (number < 1 || number >= 1e15 || number != std::floor(number)) {
            fail(key, phrase("{} is not a size", number));
        }
        sizes.push_back(static_cast<size_t>(number));
    }
    return sizes;
}

int64_t TextHeader::whole(const std::string& key, int64_t otherwise) const
{
    if (has(key) && !parseAll(text(key), otherwise)) {
        fail(key, phrase("{} is not a whole number", excerpt(text(key))));
    }
    return otherwise;
}

void TextHeader::fail(const std::string& key, const std::string& cause) const
{
    throw has(key)
        ? m_file.errorAtLine(text(key).begin(), cause)
        : m_file.errorAtLine(m_body.begin(), phrase("the header ends with no '{}'; the file may be truncated", key));
}

} // namespace warpbench::io
