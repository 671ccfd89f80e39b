#include "render/capture.h"

#include <vtkNew.h>
#include <vtkRenderWindow.h>
#include <vtkUnsignedCharArray.h>

namespace warpbench {

Image capture(vtkRenderWindow& window)
{
    window.Render();
    Image image{window.GetSize()[0], window.GetSize()[1]};
    const vtkNew<vtkUnsignedCharArray> rowsFromBottom;
    constexpr int frontBuffer = 1;
    window.GetPixelData(0, 0, image.width - 1, image.height - 1, frontBuffer, rowsFromBottom, 0);

    image.pixels = Array<Rgba8>(static_cast<size_t>(image.width) * image.height);
    Rgba8* pixel = image.pixels.writable().data();
    for (vtkIdType row = image.height - 1; row >= 0; --row) {
        const unsigned char* rgb = rowsFromBottom->GetPointer(3 * row * image.width);
        for (int column = 0; column < image.width; ++column, rgb += 3) {
            *pixel++ = {rgb[0], rgb[1], rgb[2], 255};
        }
    }
    return image;
}

} // namespace warpbench
