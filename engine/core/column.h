#pragma once

#include "core/array.h"
#include "core/scalar.h"

#include <string>

namespace warpbench {

// A column as kernels read it: every value as a double, and NaN where it is missing.
struct ColumnView {
    const std::byte* first = nullptr;
    const uint8_t* missing = nullptr;
    size_t stride = 0;
    double scale = 1;
    double shift = 0;
    ScalarType type = ScalarType::Float64;

    WB_HD double operator[](size_t row) const
    {
        if (missing != nullptr && missing[row] != 0) {
            return std::numeric_limits<double>::quiet_NaN();
        }
        const double stored = loadScalar(type, first + row * stride);
        return scale == 1 && shift == 0 ? stored : stored * scale + shift;
    }
};

// Named values at a fixed stride in a block, so that a matrix or a mesh's vertices is a table with no copy.
struct Column {
    std::string name;
    ScalarType type = ScalarType::Float64;
    Bytes values;
    size_t rows = 0;
    size_t offset = 0; // bytes before the first value
    size_t stride = 0; // bytes from one value to the next
    // Non-zero for a missing cell. Empty where none is missing or NaN marks them.
    Array<uint8_t> missing;
    // Set for text, whose values are indices of these labels.
    std::shared_ptr<const std::vector<std::string>> labels;
    // value = stored × scale + shift: positions about an origin, centres of voxels.
    double scale = 1;
    double shift = 0;

    template <class T>
    static Column of(std::string name, const Array<T>& values)
    {
        return {std::move(name), scalarTypeOf<T>(), values.bytes(), values.size(), 0, sizeof(T)};
    }

    // Component `index` of elements that are made of `Scalar`s.
    template <class Scalar, class Element>
    static Column ofComponent(std::string name, const Array<Element>& elements, size_t index)
    {
        return {std::move(name), scalarTypeOf<Scalar>(), elements.bytes(),
                elements.size(), index * sizeof(Scalar), sizeof(Element)};
    }

    // One row for each label; an empty one is missing.
    static Column ofText(std::string name, std::vector<std::string> labels);

    bool isNumeric() const { return !labels; }
    bool isAsStored() const { return scale == 1 && shift == 0; }

    // Over the same memory, wherever the caller has mirrored it.
    ColumnView view(const std::byte* block, const uint8_t* missingCells) const
    {
        return {block + offset, missingCells, stride, scale, shift, type};
    }
    ColumnView hostView() const { return view(values.host(), missing.host().data()); }

    // These rows on the host, without mirroring the rest.
    Column slice(size_t firstRow, size_t count) const;
    // The shortest text that reads back as the same value; empty for a missing cell.
    std::string text(size_t row) const;
};

// Throws a usage error that lists the names there are.
const Column& findColumn(const std::vector<Column>& columns, const std::string& name);

struct Table {
    std::vector<Column> columns;

    size_t rows() const { return columns.empty() ? 0 : columns.front().rows; }
    const Column& column(const std::string& name) const { return findColumn(columns, name); }
};

} // namespace warpbench
