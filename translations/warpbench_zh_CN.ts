<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Document</name>
    <message>
        <source>Undo had no room to keep %1. Reload Data reads it again.</source>
        <translation>撤销记录没有空间保留 %1。“重新加载数据”可再次读取它。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto 跟踪</translation>
    </message>
    <message>
        <source>{}: a project&apos;s name must end in .json</source>
        <translation>{}：项目的文件名必须以 .json 结尾</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>{} above 0 and up to {}</source>
        <translation>{}（大于 0 且不超过 {}）</translation>
    </message>
    <message>
        <source>{} above 0</source>
        <translation>{}（大于 0）</translation>
    </message>
    <message>
        <source>{} up to {}</source>
        <translation>{}（不超过 {}）</translation>
    </message>
    <message>
        <source>{} from {} to {}</source>
        <translation>{}（{} 到 {}）</translation>
    </message>
    <message>
        <source>{} from {} up</source>
        <translation>{}（不小于 {}）</translation>
    </message>
    <message>
        <source>{} takes {}, not &apos;{}&apos;</source>
        <translation>{} 的取值应为：{}；不能是“{}”</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>{} whole numbers</source>
        <translation>{} 个整数</translation>
    </message>
    <message>
        <source>{} numbers</source>
        <translation>{} 个数值</translation>
    </message>
    <message>
        <source>{} with commas between</source>
        <translation>{}，以逗号分隔</translation>
    </message>
    <message>
        <source>{}, or {}</source>
        <translation>{}，或 {}</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;</source>
        <translation>没有名为“{1}”的{0}</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>没有名为“{1}”的{0}；是否指“{2}”？</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; the choices are {}</source>
        <translation>没有名为“{1}”的{0}；可选的有 {2}</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; the choices are {} and more</source>
        <translation>没有名为“{1}”的{0}；可选的有 {2} 等</translation>
    </message>
    <message>
        <source>{}: it is too large to compute with</source>
        <translation>{}：数值过大，无法计算</translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds text, not numbers</source>
        <translation>“{}”中是文本，不是数值</translation>
    </message>
    <message>
        <source>limits: the first must not be above the second</source>
        <translation>界限：第一个值不能大于第二个值</translation>
    </message>
    <message>
        <source>this makes {:.3g} triangles or more, and memory holds about {:.3g}; use fewer levels or a longer edge-length</source>
        <translation>这将生成至少 {:.3g} 个三角形，而内存只能容纳约 {:.3g} 个；请减少级数或增大边长</translation>
    </message>
    <message>
        <source>the scale and translation carry the data beyond 1e30</source>
        <translation>缩放和平移会使数据超出 1e30</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a device: a card is cuda:0, cuda:1 and so on</source>
        <translation>“{}”不是设备：显卡应写作 cuda:0、cuda:1 等</translation>
    </message>
    <message>
        <source>there is no {}, because {} is &apos;{}&apos;</source>
        <translation>没有 {}，因为 {} 的值是“{}”</translation>
    </message>
    <message>
        <source>the work is too large for one launch</source>
        <translation>工作量过大，无法通过一次启动完成</translation>
    </message>
    <message>
        <source>CUDA failed ({}): {}</source>
        <translation>CUDA 出错（{}）：{}</translation>
    </message>
    <message>
        <source>CUDA is not available: {}</source>
        <translation>CUDA 不可用：{}</translation>
    </message>
    <message>
        <source>no NVIDIA driver was found</source>
        <translation>未找到 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old; version 580 or later is needed</source>
        <translation>NVIDIA 驱动程序版本过低；需要 580 或更高版本</translation>
    </message>
    <message>
        <source>{} is older than compute capability 7.5</source>
        <translation>{} 的计算能力低于 7.5</translation>
    </message>
    <message>
        <source>block-size takes a power of two from 32 to 1024, not {}</source>
        <translation>block-size 应为 32 到 1024 之间的 2 的幂，不能是 {}</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>CUDA is not available: this build has it switched off</source>
        <translation>CUDA 不可用：此版本构建时未启用 CUDA</translation>
    </message>
    <message>
        <source>column &apos;{}&apos; holds text, not numbers</source>
        <translation>“{}”列中是文本，不是数值</translation>
    </message>
    <message>
        <source>the table has no numeric column</source>
        <translation>表格中没有数值列</translation>
    </message>
    <message>
        <source>the weight &apos;{}&apos; is infinite in row {}</source>
        <translation>权重“{}”在第 {} 行为无穷大</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>cumulative</source>
        <translation>累积</translation>
    </message>
    <message>
        <source>cumulative_share</source>
        <translation>累积占比</translation>
    </message>
    <message>
        <source>{0}min ({1}) is above {0}max ({2})</source>
        <translation>{0}min（{1}）大于 {0}max（{2}）</translation>
    </message>
    <message>
        <source>{}{} must be above 0 for log spacing, not {}</source>
        <translation>使用对数间距时，{}{} 必须大于 0，不能是 {}</translation>
    </message>
    <message>
        <source>the range {} to {} is too wide to divide; set min and max</source>
        <translation>范围 {} 到 {} 过宽，无法划分；请设置最小值和最大值</translation>
    </message>
    <message>
        <source>a joint histogram takes two columns, not {}; name them in columns</source>
        <translation>联合直方图需要两列，而不是 {} 列；请在“列”中指定</translation>
    </message>
    <message>
        <source>a joint histogram takes up to {} bins a side, not {}</source>
        <translation>联合直方图每边最多 {} 个分箱，不能是 {} 个</translation>
    </message>
    <message>
        <source>a joint histogram has no cumulative form</source>
        <translation>联合直方图没有累积形式</translation>
    </message>
    <message>
        <source>the file cannot be written: {}</source>
        <translation>无法写入文件：{}</translation>
    </message>
    <message>
        <source>the file cannot be written: there is no folder {}</source>
        <translation>无法写入文件：文件夹 {} 不存在</translation>
    </message>
    <message>
        <source>the file cannot be written: a folder or a device has this name</source>
        <translation>无法写入文件：已有同名的文件夹或设备</translation>
    </message>
    <message>
        <source>{} (the file ends at offset {})</source>
        <translation>{}（文件在偏移量 {} 处结束）</translation>
    </message>
    <message>
        <source>this kind of file is not supported; the extensions that can be opened are {}</source>
        <translation>不支持此类文件；可以打开的扩展名有 {}</translation>
    </message>
    <message>
        <source>{} cannot be written with this extension; use one of {}</source>
        <translation>{}无法以此扩展名保存；请改用以下之一：{}</translation>
    </message>
    <message>
        <source>the header promises {} × {} pixels, more than the file holds; it is truncated</source>
        <translation>文件头声明有 {} × {} 个像素，超出了实际内容；文件已被截断</translation>
    </message>
    <message>
        <source>the picture has neither R, G and B channels nor a plain Y</source>
        <translation>图片既没有 R、G、B 通道，也没有单独的 Y 通道</translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation>图片没有像素</translation>
    </message>
    <message>
        <source>the picture cannot be encoded: {}</source>
        <translation>无法编码图片：{}</translation>
    </message>
    <message>
        <source>the picture is damaged, truncated or of an unknown kind</source>
        <translation>图片已损坏、被截断或类型未知</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is not a local file</source>
        <translation>不是本地文件</translation>
    </message>
    <message>
        <source>the texture &apos;{}&apos; was not read: {}</source>
        <translation>未能读取纹理“{}”：{}</translation>
    </message>
    <message>
        <source>the picture has only 8 bits for each channel, so the other 8 add nothing</source>
        <translation>图片每个通道只有 8 位，多出的 8 位不含任何信息</translation>
    </message>
    <message>
        <source>JPEG has no transparency, so the picture was laid over white</source>
        <translation>JPEG 不支持透明，图片已叠加到白色背景上</translation>
    </message>
    <message>
        <source>the file ends inside a row of pixels; it is truncated</source>
        <translation>文件在一行像素的中途结束；文件已被截断</translation>
    </message>
    <message>
        <source>a run of pixels does not fit its row; the file is damaged</source>
        <translation>一段连续像素超出了所在的行；文件已损坏</translation>
    </message>
    <message>
        <source>the file does not start with &apos;#?&apos;, so it is no Radiance picture, and no .img file lies beside it</source>
        <translation>文件不以“#?”开头，因此不是 Radiance 图片，同一文件夹中也没有对应的 .img 文件</translation>
    </message>
    <message>
        <source>{} is not supported</source>
        <translation>不支持 {}</translation>
    </message>
    <message>
        <source>the size should read like &apos;-Y 512 +X 1024&apos;</source>
        <translation>尺寸应写成“-Y 512 +X 1024”的形式</translation>
    </message>
    <message>
        <source>there are {} {}, and a mesh can have at most {}</source>
        <translation>共有 {} 个{}，而网格最多只能有 {} 个</translation>
    </message>
    <message>
        <source>{} index {} is out of range; the file has {}, counted from {}</source>
        <translation>{}索引 {} 越界；文件中共有 {} 个，从 {} 开始编号</translation>
    </message>
    <message>
        <source>the file holds no vertices</source>
        <translation>文件中没有顶点</translation>
    </message>
    <message>
        <source>vertex colours</source>
        <translation>顶点颜色</translation>
    </message>
    <message>
        <source>face colours</source>
        <translation>面颜色</translation>
    </message>
    <message>
        <source>vertex attributes</source>
        <translation>顶点属性</translation>
    </message>
    <message>
        <source>face attributes</source>
        <translation>面属性</translation>
    </message>
    <message>
        <source>texture coordinates</source>
        <translation>纹理坐标</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>normals at hard edges</source>
        <translation>硬边处的法线</translation>
    </message>
    <message>
        <source>this format has no place for the mesh&apos;s {}</source>
        <translation>此格式无法保存网格的{}</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>面角点</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>faces with fewer than three corners were left out: {}</source>
        <translation>已略去角点少于三个的面：{} 个</translation>
    </message>
    <message>
        <source>glTF has only float32, so the positions were rounded</source>
        <translation>glTF 只支持 float32，位置已作舍入</translation>
    </message>
    <message>
        <source>GLB holds at most 4 GiB; use .ply or .vtp</source>
        <translation>GLB 最大只能是 4 GiB；请改用 .ply 或 .vtp</translation>
    </message>
    <message>
        <source>there are no points, and glTF cannot hold an empty mesh</source>
        <translation>没有任何点，而 glTF 无法保存空网格</translation>
    </message>
    <message>
        <source>the material file &apos;{}&apos; is missing, so &apos;{}&apos; was used</source>
        <translation>材质文件“{}”不存在，已改用“{}”</translation>
    </message>
    <message>
        <source>the material file &apos;{}&apos; was not read: {}</source>
        <translation>未能读取材质文件“{}”：{}</translation>
    </message>
    <message>
        <source>no material file defines {}</source>
        <translation>没有任何材质文件定义了 {}</translation>
    </message>
    <message>
        <source>vertex index 0 is out of range; OBJ counts from 1</source>
        <translation>顶点索引 0 越界；OBJ 从 1 开始编号</translation>
    </message>
    <message>
        <source>index {} is out of range</source>
        <translation>索引 {} 越界</translation>
    </message>
    <message>
        <source>an index of a face ends in {}</source>
        <translation>某个面的索引以 {} 结尾</translation>
    </message>
    <message>
        <source>the file ends inside a face; it is truncated</source>
        <translation>文件在一个面的中途结束；文件已被截断</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>texture coordinate</source>
        <translation>纹理坐标</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>its lines and curves were left out</source>
        <translation>已略去其中的线段和曲线</translation>
    </message>
    <message>
        <source>{} index {} is out of range; it reaches back before the first</source>
        <translation>{}索引 {} 越界；它指向了第一个之前的位置</translation>
    </message>
    <message>
        <source>its faces refer to {}s, but it has none</source>
        <translation>其中的面引用了{}，但文件中没有这类数据</translation>
    </message>
    <message>
        <source>the header promises {} vertices and {} faces, more than the file holds; it is truncated</source>
        <translation>文件头声明有 {} 个顶点和 {} 个面，超出了实际内容；文件已被截断</translation>
    </message>
    <message>
        <source>the file does not start with &apos;OFF&apos;, so it is not a three-dimensional OFF file</source>
        <translation>文件不以“OFF”开头，因此不是三维 OFF 文件</translation>
    </message>
    <message>
        <source>binary OFF is not supported; save the file as text</source>
        <translation>不支持二进制 OFF；请将文件保存为文本格式</translation>
    </message>
    <message>
        <source>the file ends after {} of the {} {}; it is truncated</source>
        <translation>应有 {1} 个{2}，但文件在第 {0} 个之后结束；文件已被截断</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>{} is not a PLY type</source>
        <translation>{} 不是 PLY 的数据类型</translation>
    </message>
    <message>
        <source>the header promises {} {} elements, more than the file holds; it is truncated</source>
        <translation>文件头声明有 {} 个 {} 元素，超出了实际内容；文件已被截断</translation>
    </message>
    <message>
        <source>the file does not start with &apos;ply&apos;, so it is not a PLY file</source>
        <translation>文件不以“ply”开头，因此不是 PLY 文件</translation>
    </message>
    <message>
        <source>the file ends before &apos;end_header&apos;; it is truncated</source>
        <translation>文件在“end_header”之前结束；文件已被截断</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>有属性出现在所有元素之前</translation>
    </message>
    <message>
        <source>the header&apos;s format is {}, which is not one of PLY&apos;s</source>
        <translation>文件头中的格式为 {}，这不是 PLY 的格式</translation>
    </message>
    <message>
        <source>the {} elements were left out</source>
        <translation>已略去 {} 元素</translation>
    </message>
    <message>
        <source>the header gives the vertices no property &apos;{}&apos;</source>
        <translation>文件头没有为顶点声明属性“{}”</translation>
    </message>
    <message>
        <source>the list property {} was left out</source>
        <translation>已略去列表属性 {}</translation>
    </message>
    <message>
        <source>the faces&apos; properties were left out, because not every triangle has them</source>
        <translation>并非每个三角形都有面属性，因此已将其略去</translation>
    </message>
    <message>
        <source>a coordinate is too large</source>
        <translation>有坐标过大</translation>
    </message>
    <message>
        <source>a coordinate is not finite</source>
        <translation>有坐标不是有限值</translation>
    </message>
    <message>
        <source>{} is not a value of the type {}</source>
        <translation>{} 不是 {} 类型的值</translation>
    </message>
    <message>
        <source>the file ends after {} of the {} {} elements; it is truncated</source>
        <translation>应有 {1} 个 {2} 元素，但文件在第 {0} 个之后结束；文件已被截断</translation>
    </message>
    <message>
        <source>the file is truncated, damaged or incomplete: {}</source>
        <translation>文件已被截断、已损坏或不完整：{}</translation>
    </message>
    <message>
        <source>the embedded texture {} was not read: {}</source>
        <translation>未能读取内嵌纹理 {}：{}</translation>
    </message>
    <message>
        <source>vertex {} of {} has a coordinate that is not finite</source>
        <translation>{1} 的顶点 {0} 有坐标不是有限值</translation>
    </message>
    <message>
        <source>its vertex colours were left out, because they would hide its textures</source>
        <translation>顶点颜色会遮住纹理，因此已将其略去</translation>
    </message>
    <message>
        <source>a facet has {} vertices instead of 3</source>
        <translation>某个面片有 {} 个顶点，而不是 3 个</translation>
    </message>
    <message>
        <source>the file ends inside a facet; it is truncated</source>
        <translation>文件在一个面片的中途结束；文件已被截断</translation>
    </message>
    <message>
        <source>the file ends with no &apos;endsolid&apos;; it is truncated</source>
        <translation>文件末尾没有“endsolid”；文件已被截断</translation>
    </message>
    <message>
        <source>the file ends inside the header; it is truncated, or is not STL</source>
        <translation>文件在文件头的中途结束；文件已被截断，或者不是 STL</translation>
    </message>
    <message>
        <source>the header promises {} triangles but the file holds {}; it is truncated</source>
        <translation>文件头声明有 {} 个三角形，实际只有 {} 个；文件已被截断</translation>
    </message>
    <message>
        <source>{} bytes after the last of the header&apos;s {} triangles were left out</source>
        <translation>文件头声明的 {1} 个三角形之后还有 {0} 字节，已略去</translation>
    </message>
    <message>
        <source>STL holds only triangles, and this is a point cloud; use .ply, .obj, .glb or .vtp</source>
        <translation>STL 只能保存三角形，而这是点云；请改用 .ply、.obj、.glb 或 .vtp</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; is given twice</source>
        <translation>键“{}”重复出现</translation>
    </message>
    <message>
        <source>an object in braces is expected, not this {}</source>
        <translation>此处应为花括号括起的对象，而不是 {}</translation>
    </message>
    <message>
        <source>{}: a list in square brackets is expected, not this {}</source>
        <translation>{}：此处应为方括号括起的列表，而不是 {}</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>{} must be x, y or z, not &apos;{}&apos;</source>
        <translation>{} 必须是 x、y 或 z，不能是“{}”</translation>
    </message>
    <message>
        <source>the focus must differ from the position, and up must not lie along the line between them</source>
        <translation>focus 不能与 position 相同，up 也不能与两者的连线平行</translation>
    </message>
    <message>
        <source>field-of-view must lie between 0 and 180 degrees</source>
        <translation>field-of-view 必须在 0 到 180 度之间</translation>
    </message>
    <message>
        <source>share must lie from 0 to 1</source>
        <translation>share 必须在 0 到 1 之间</translation>
    </message>
    <message>
        <source>dataset or step</source>
        <translation>数据集或步骤</translation>
    </message>
    <message>
        <source>it is not a Warpbench project: it lacks &quot;format&quot;: &quot;{}&quot;</source>
        <translation>这不是 Warpbench 项目：缺少 &quot;format&quot;: &quot;{}&quot;</translation>
    </message>
    <message>
        <source>its format version is {}, and this release of Warpbench reads version {}</source>
        <translation>其格式版本为 {}，而此版本的 Warpbench 只能读取版本 {}</translation>
    </message>
    <message>
        <source>it was saved by the newer Warpbench {}, and this is {}; update to open it ({})</source>
        <translation>它由较新的 Warpbench {} 保存，而当前版本为 {}；请更新后再打开（{}）</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>the file cannot be opened: {}</source>
        <translation>无法打开文件：{}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file cannot be read: {}</source>
        <translation>无法读取文件：{}</translation>
    </message>
    <message>
        <source>there is no encoding &apos;{}&apos;; try UTF-8, windows-1252 or GB18030</source>
        <translation>没有名为“{}”的编码；请尝试 UTF-8、windows-1252 或 GB18030</translation>
    </message>
    <message>
        <source>{}; the CPU is used instead</source>
        <translation>{}；已改用 CPU</translation>
    </message>
    <message>
        <source>the GPU has no room for another {} MB; {} of its {} MB are free</source>
        <translation>GPU 无法再容纳 {} MB；空闲 {} MB，共 {} MB</translation>
    </message>
    <message>
        <source>the GPU stopped working, and is back once Warpbench is restarted</source>
        <translation>GPU 已停止工作，重启 Warpbench 后即可恢复</translation>
    </message>
    <message>
        <source>{} has no memory pools</source>
        <translation>{} 不支持内存池</translation>
    </message>
    <message>
        <source>the file changed, or its disk failed, while it was being read; try again</source>
        <translation>读取期间文件发生了更改或磁盘出现故障；请重试</translation>
    </message>
    <message>
        <source>the text is not valid {}; set `encoding` to the one that it was saved in</source>
        <translation>文本不是有效的 {}；请将“编码”设为保存文件时所用的编码</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>offset {}: {}</source>
        <translation>偏移量 {}：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos;</source>
        <translation>“{}”</translation>
    </message>
    <message>
        <source>there is no such file in {}</source>
        <translation>{} 中没有此文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>the coordinate {} is too large</source>
        <translation>坐标 {} 过大</translation>
    </message>
    <message>
        <source>the coordinate {} is not finite</source>
        <translation>坐标 {} 不是有限值</translation>
    </message>
    <message>
        <source>the file ends where a number should be; it is truncated</source>
        <translation>文件在应有数值的位置结束；文件已被截断</translation>
    </message>
    <message>
        <source>the line ends where a number should be</source>
        <translation>此行在应有数值的位置结束</translation>
    </message>
    <message>
        <source>{} is not a whole number in the range allowed here</source>
        <translation>{} 不是此处允许范围内的整数</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <translation>{} 不是数值</translation>
    </message>
    <message>
        <source>{} bytes should follow but only {} compressed ones do; the file is truncated</source>
        <translation>其后应有 {} 字节，实际只有 {} 字节的压缩数据；文件已被截断</translation>
    </message>
    <message>
        <source>{} bytes should follow but only {} do; the file is truncated</source>
        <translation>其后应有 {} 字节，实际只有 {} 字节；文件已被截断</translation>
    </message>
    <message>
        <source>the compressed data ends early; the file is truncated</source>
        <translation>压缩数据提前结束；文件已被截断</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>the header gives a size of zero</source>
        <translation>文件头给出的尺寸为零</translation>
    </message>
    <message>
        <source>the header gives sizes that no file can hold</source>
        <translation>文件头给出的尺寸大到任何文件都无法容纳</translation>
    </message>
    <message>
        <source>this format has no place for the text of {}</source>
        <translation>此格式无法保存 {} 中的文本</translation>
    </message>
    <message>
        <source>the largest numbers of &apos;{}&apos; were rounded to float64</source>
        <translation>“{}”中最大的那些数已舍入为 float64</translation>
    </message>
    <message>
        <source>line {}: the commas were read as decimal marks of one column; set `delimiter` to comma if there are two</source>
        <translation>第 {} 行：逗号已被当作单列数据的小数点；如果实为两列，请将“分隔符”设为“逗号”</translation>
    </message>
    <message>
        <source>{} may be {} or {}; set `decimal` to point or comma</source>
        <translation>{} 可能是 {}，也可能是 {}；请将“小数点”设为“点”或“逗号”</translation>
    </message>
    <message>
        <source>line {}: the totals or notes under the table were left out</source>
        <translation>第 {} 行：已略去表格下方的合计或备注</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text; set `encoding` to the one that the file was saved in, such as windows-1252, GB18030 or UTF-16LE</source>
        <translation>{} 不是 UTF-8 文本；请将“编码”设为保存文件时所用的编码，如 windows-1252、GB18030 或 UTF-16LE</translation>
    </message>
    <message>
        <source>the file holds no table</source>
        <translation>文件中没有表格</translation>
    </message>
    <message>
        <source>these numbers were taken for the columns&apos; names; set `header` to no if they are data</source>
        <translation>这些数字已被当作列名；如果它们是数据，请将“表头”设为“否”</translation>
    </message>
    <message>
        <source>this row of units was left out</source>
        <translation>已略去这一行单位</translation>
    </message>
    <message>
        <source>this line was taken for a title; set `skip-lines` and `header` if it is part of the table</source>
        <translation>此行已被当作标题；如果它属于表格，请设置“跳过行数”和“表头”</translation>
    </message>
    <message>
        <source>the file ends inside a row; it is truncated</source>
        <translation>文件在一行的中途结束；文件已被截断</translation>
    </message>
    <message>
        <source>line {}: this row has fewer than {} fields, so its last cells are missing; rows like it: {}</source>
        <translation>第 {} 行：此行不足 {} 个字段，末尾的单元格记为缺失；这样的行共有 {} 行</translation>
    </message>
    <message>
        <source>line {}: {} is not a number, so column {} ({}) was read as text</source>
        <translation>第 {} 行：{} 不是数值，因此第 {} 列（{}）已按文本读取</translation>
    </message>
    <message>
        <source>a quote opens here and never closes; the file may be truncated</source>
        <translation>此处的引号没有闭合；文件可能已被截断</translation>
    </message>
    <message>
        <source>this row has {} fields but the table has {} columns; put quotes round a field that holds the delimiter, or set `delimiter` or `skip-lines`</source>
        <translation>此行有 {} 个字段，而表格有 {} 列；请给含分隔符的字段加上引号，或设置“分隔符”或“跳过行数”</translation>
    </message>
    <message>
        <source>the type {} is not supported; save numbers or fixed-width text</source>
        <translation>不支持类型 {}；请保存为数值或定宽文本</translation>
    </message>
    <message>
        <source>offset 0: the file does not start as an NPY file does</source>
        <translation>偏移量 0：文件开头不符合 NPY 格式</translation>
    </message>
    <message>
        <source>the file ends inside its header; it is truncated</source>
        <translation>文件在文件头的中途结束；文件已被截断</translation>
    </message>
    <message>
        <source>the header gives no type or no shape</source>
        <translation>文件头缺少类型或形状</translation>
    </message>
    <message>
        <source>the array is empty</source>
        <translation>数组为空</translation>
    </message>
    <message>
        <source>the header promises {} values but the file holds {}; it is truncated</source>
        <translation>文件头声明有 {} 个值，实际只有 {} 个；文件已被截断</translation>
    </message>
    <message>
        <source>an array of this type with {} axes is neither a table nor a volume</source>
        <translation>此类型的 {} 维数组既不是表格，也不是体数据</translation>
    </message>
    <message>
        <source>the table has no columns</source>
        <translation>表格没有任何列</translation>
    </message>
    <message>
        <source>the file is truncated, damaged or not Parquet</source>
        <translation>文件已被截断、已损坏或不是 Parquet</translation>
    </message>
    <message>
        <source>the table cannot be written</source>
        <translation>无法写入表格</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>{}: its columns differ in length</source>
        <translation>{}：各列长度不一致</translation>
    </message>
    <message>
        <source>the folder holds no slices (PNG, JPEG, TIFF, BMP) and no bricks (VTI, NRRD, MHA, NIfTI, raw)</source>
        <translation>文件夹中既没有切片（PNG、JPEG、TIFF、BMP），也没有数据块（VTI、NRRD、MHA、NIfTI、raw）</translation>
    </message>
    <message>
        <source>only the slices named like &apos;{}&apos; were read; pictures such as &apos;{}&apos; were left out: {}</source>
        <translation>只读取了名称形如“{}”的切片；已略去“{}”等 {} 张图片</translation>
    </message>
    <message>
        <source>{}: it is not a volume</source>
        <translation>{}：不是体数据</translation>
    </message>
    <message>
        <source>{} × {} samples of {} × {}</source>
        <translation>{} × {} 个样本，每个为 {} × {}</translation>
    </message>
    <message>
        <source>{}: this slice has {}, but the first has {}</source>
        <translation>{}：此切片有 {}，而第一张有 {}</translation>
    </message>
    <message>
        <source>{}: it lies where another brick does, and its name gives no place of its own, as brick_0_1_2 would</source>
        <translation>{}：它与另一个数据块位置重合，文件名也没有像 brick_0_1_2 那样给出位置</translation>
    </message>
    <message>
        <source>{}: this brick differs from the first in type, components, spacing or direction</source>
        <translation>{}：此数据块的类型、分量数、间距或方向与第一块不同</translation>
    </message>
    <message>
        <source>the options for raw blocks and slices were not used, because its bricks have headers</source>
        <translation>数据块自带文件头，因此未使用原始数据和切片的选项</translation>
    </message>
    <message>
        <source>the header gives {} × {} × {} samples of {} components, more than a volume can have</source>
        <translation>文件头给出 {} × {} × {} 个样本，每个有 {} 个分量，超出了体数据的上限</translation>
    </message>
    <message>
        <source>the header&apos;s origin, spacing or direction is not finite, or makes the volume flat</source>
        <translation>文件头中的原点、间距或方向不是有限值，或使体数据退化为平面</translation>
    </message>
    <message>
        <source>the bricks do not lie on one grid, and this format holds only one</source>
        <translation>各数据块不在同一栅格上，而此格式只能保存一个栅格</translation>
    </message>
    <message>
        <source>the bricks were joined into one grid, with zeros in the gaps between them</source>
        <translation>各数据块已合并为一个栅格，其间的空隙以零填充</translation>
    </message>
    <message>
        <source>the type {} is not supported</source>
        <translation>不支持类型 {}</translation>
    </message>
    <message>
        <source>more than four dimensions are not supported</source>
        <translation>不支持四维以上的数据</translation>
    </message>
    <message>
        <source>a series of volumes is supported only in one data file with a known header size</source>
        <translation>体数据序列必须位于单个数据文件中，且文件头大小已知</translation>
    </message>
    <message>
        <source>it holds a series of {} volumes, and only the first was read</source>
        <translation>其中是由 {} 个体数据组成的序列，只读取了第一个</translation>
    </message>
    <message>
        <source>offset 0: the file does not start as a NIfTI file does</source>
        <translation>偏移量 0：文件开头不符合 NIfTI 格式</translation>
    </message>
    <message>
        <source>the header&apos;s data type {} is not supported</source>
        <translation>不支持文件头中的数据类型 {}</translation>
    </message>
    <message>
        <source>the header gives {} dimensions, where NIfTI has 1 to 7</source>
        <translation>文件头给出 {} 个维度，而 NIfTI 只能有 1 到 7 个</translation>
    </message>
    <message>
        <source>its other half, &apos;{}&apos;, is missing</source>
        <translation>缺少与之配对的文件“{}”</translation>
    </message>
    <message>
        <source>the encoding {} is not supported; save the file as raw, gzip or text</source>
        <translation>不支持编码 {}；请将文件保存为 raw、gzip 或 text</translation>
    </message>
    <message>
        <source>line 1: the file does not start with &apos;NRRD&apos;, so it is not an NRRD file</source>
        <translation>第 1 行：文件不以“NRRD”开头，因此不是 NRRD 文件</translation>
    </message>
    <message>
        <source>only up to three axes of space are supported, with one of components before or after them</source>
        <translation>最多支持三个空间轴，其前或其后可以再有一个分量轴</translation>
    </message>
    <message>
        <source>raw-dimensions takes whole numbers</source>
        <translation>“尺寸”应为整数</translation>
    </message>
    <message>
        <source>a raw block does not say how large it is; set `raw-dimensions` and `raw-type`, or open its .mhd or .nhdr file if it has one</source>
        <translation>原始数据不含尺寸信息；请设置“尺寸”和“类型”，如有 .mhd 或 .nhdr 文件，也可以直接打开该文件</translation>
    </message>
    <message>
        <source>{} × {} × {} samples of {} × {} take {} bytes, but the file has {}; it is truncated, or needs other `raw-dimensions`, `raw-type`, `raw-components` or `raw-offset`</source>
        <translation>{} × {} × {} 个样本（每个为 {} × {}）需要 {} 字节，而文件有 {} 字节；文件已被截断，或者需要调整“尺寸”“类型”“分量数”或“偏移量”</translation>
    </message>
    <message>
        <source>the header promises {} values, more than the file holds; it is truncated</source>
        <translation>文件头声明有 {} 个值，超出了实际内容；文件已被截断</translation>
    </message>
    <message>
        <source>{} numbers are needed here, not {}</source>
        <translation>此处需要 {} 个数，而不是 {} 个</translation>
    </message>
    <message>
        <source>{} is not a size</source>
        <translation>{} 不是有效的尺寸</translation>
    </message>
    <message>
        <source>{} is not a whole number</source>
        <translation>{} 不是整数</translation>
    </message>
    <message>
        <source>the header ends with no &apos;{}&apos;; the file may be truncated</source>
        <translation>文件头直到结束都没有“{}”；文件可能已被截断</translation>
    </message>
    <message>
        <source>the header&apos;s sizes cannot be shared among its {} data files</source>
        <translation>文件头中的尺寸无法均分给 {} 个数据文件</translation>
    </message>
    <message>
        <source>its data file {}</source>
        <translation>其数据文件 {}</translation>
    </message>
    <message>
        <source>the file is truncated or damaged: {}</source>
        <translation>文件已被截断或已损坏：{}</translation>
    </message>
    <message>
        <source>samples of {} bits in format {} are not supported</source>
        <translation>不支持格式为 {1} 的 {0} 位样本</translation>
    </message>
    <message>
        <source>YCbCr samples are supported only with JPEG compression</source>
        <translation>YCbCr 样本仅在使用 JPEG 压缩时受支持</translation>
    </message>
    <message>
        <source>the header promises pages of {} bytes, more than the file holds; it is truncated</source>
        <translation>文件头声明每页有 {} 字节，超出了实际内容；文件已被截断</translation>
    </message>
    <message>
        <source>page {} differs from the first in size or type, so the pages are not one volume</source>
        <translation>第 {} 页的尺寸或类型与第一页不同，因此这些页不能构成一个体数据</translation>
    </message>
    <message>
        <source>its description promises more than the {} pages that it lists; it is truncated, or is an ImageJ stack over 4 GiB, which must be saved as BigTIFF</source>
        <translation>其描述所声明的页数多于实际列出的 {} 页；文件已被截断，或者是超过 4 GiB 的 ImageJ 堆栈（须另存为 BigTIFF）</translation>
    </message>
    <message>
        <source>it holds a series of volumes, and only the first was read</source>
        <translation>其中是体数据序列，只读取了第一个</translation>
    </message>
    <message>
        <source>this format has no place for the voxels&apos; colours</source>
        <translation>此格式无法保存体素的颜色</translation>
    </message>
    <message>
        <source>this format stores empty cells too, which comes to {} and is more than memory holds; lower the resolution, or use .ply, .vox or .csv</source>
        <translation>此格式连空单元也要保存，共需 {}，超出了内存容量；请降低分辨率，或改用 .ply、.vox 或 .csv</translation>
    </message>
    <message>
        <source>this format holds at most 500 million voxels, and there are {}</source>
        <translation>此格式最多保存 5 亿个体素，而现有 {} 个</translation>
    </message>
    <message>
        <source>this format holds {} colours, so the voxels&apos; {} were reduced to those</source>
        <translation>此格式只能保存 {} 种颜色，体素原有的 {} 种颜色已相应缩减</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; has {} values where {} are needed; the file is truncated or damaged</source>
        <translation>数组“{}”有 {} 个值，而应有 {} 个；文件已被截断或已损坏</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; was left out, because it does not hold numbers</source>
        <translation>数组“{}”中不是数值，已略去</translation>
    </message>
    <message>
        <source>the cells&apos; offsets do not fit their list of points; the file is truncated or damaged</source>
        <translation>单元的偏移量与其点列表不符；文件已被截断或已损坏</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>cell {} has {} points, which does not fit its type, {}</source>
        <translation>单元 {} 有 {} 个点，与其类型 {} 不符</translation>
    </message>
    <message>
        <source>point {} has a coordinate that is not finite</source>
        <translation>点 {} 有坐标不是有限值</translation>
    </message>
    <message>
        <source>the points do not have three coordinates</source>
        <translation>这些点不是三维坐标</translation>
    </message>
    <message>
        <source>its lines were left out</source>
        <translation>已略去其中的线段</translation>
    </message>
    <message>
        <source>the image has no array of numbers</source>
        <translation>图像中没有数值数组</translation>
    </message>
    <message>
        <source>it has {} arrays, and only &apos;{}&apos; was read</source>
        <translation>其中有 {} 个数组，只读取了“{}”</translation>
    </message>
    <message>
        <source>what follows is not {} cells in {} numbers; the file is truncated or damaged</source>
        <translation>其后的内容并不是用 {1} 个数表示的 {0} 个单元；文件已被截断或已损坏</translation>
    </message>
    <message>
        <source>the header promises {:.0f} values, which the file cannot hold; it is truncated or damaged</source>
        <translation>文件头声明有 {:.0f} 个值，文件不可能容纳这么多；文件已被截断或已损坏</translation>
    </message>
    <message>
        <source>the file is damaged, or its arrays are too large for this machine&apos;s memory</source>
        <translation>文件已损坏，或其中的数组超出了本机内存</translation>
    </message>
    <message>
        <source>the file holds no VTK dataset with points</source>
        <translation>文件中没有含点的 VTK 数据集</translation>
    </message>
    <message>
        <source>{}, ...</source>
        <translation>{} 等</translation>
    </message>
    <message>
        <source>only the result has {}</source>
        <translation>只有结果中有 {}</translation>
    </message>
    <message>
        <source>only the other has {}</source>
        <translation>只有对照数据中有 {}</translation>
    </message>
    <message>
        <source>the result has {} columns, and the other {}</source>
        <translation>结果有 {} 列，对照数据有 {} 列</translation>
    </message>
    <message>
        <source>voxels need columns x, y and z, or a grid of {} × {} × {}</source>
        <translation>体素需要 x、y、z 三列，或 {} × {} × {} 的栅格</translation>
    </message>
    <message>
        <source>row {} of the other lies outside the grid</source>
        <translation>对照数据的第 {} 行位于栅格之外</translation>
    </message>
    <message>
        <source>the grids lie in different places</source>
        <translation>两个栅格的位置不同</translation>
    </message>
    <message>
        <source>the result has {} voxels and the other {}, of which {} are shared</source>
        <translation>结果有 {} 个体素，对照数据有 {} 个，其中 {} 个是共有的</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>{} has {} rows in the result, and {} in the other</source>
        <translation>{} 在结果中有 {} 行，在对照数据中有 {} 行</translation>
    </message>
    <message>
        <source>the result has {} × {} pixels, and the other {} × {}</source>
        <translation>结果为 {} × {} 像素，对照数据为 {} × {} 像素</translation>
    </message>
    <message>
        <source>step type</source>
        <translation>步骤类型</translation>
    </message>
    <message>
        <source>there is nothing to compare it with</source>
        <translation>没有可与之比较的数据</translation>
    </message>
    <message>
        <source>{}: there is no such folder</source>
        <translation>{}：没有此文件夹</translation>
    </message>
    <message>
        <source>{} needs {}, and the project has none</source>
        <translation>“{}”需要{}，而项目中没有</translation>
    </message>
    <message>
        <source>its {} must be {}, but &apos;{}&apos; is {}</source>
        <translation>其 {} 必须是{}，而“{}”是{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be a name: it is empty or holds a slash</source>
        <translation>“{}”不能用作名称：名称不能为空，也不能含斜杠</translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; is used twice</source>
        <translation>名称“{}”重复</translation>
    </message>
    <message>
        <source>dataset or earlier step</source>
        <translation>数据集或前序步骤</translation>
    </message>
    <message>
        <source>its &apos;{}&apos; is not given</source>
        <translation>未指定其“{}”</translation>
    </message>
    <message>
        <source>it cannot be disabled, because it has no input to hand on</source>
        <translation>无法禁用此步骤，因为它没有可向后传递的输入</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form STEP.PARAMETER=VALUE</source>
        <translation>“{}”不符合“步骤.参数=值”的形式</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>a sweep may have up to {} values</source>
        <translation>一次扫描最多只能有 {} 个值</translation>
    </message>
    <message>
        <source>a range&apos;s count</source>
        <translation>范围的个数</translation>
    </message>
    <message>
        <source>a range&apos;s start</source>
        <translation>范围的起点</translation>
    </message>
    <message>
        <source>a range&apos;s end</source>
        <translation>范围的终点</translation>
    </message>
    <message>
        <source>a range&apos;s step</source>
        <translation>范围的步长</translation>
    </message>
    <message>
        <source>steps of {} never lead from {} to {}</source>
        <translation>以 {} 为步长，永远无法从 {} 到达 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a range: write FROM:TO/COUNT, or for single numbers FROM:TO:STEP or FROM:TO:xFACTOR</source>
        <translation>“{}”不是范围：请写成“起点:终点/个数”，单个数值也可写成“起点:终点:步长”或“起点:终点:x倍数”</translation>
    </message>
    <message>
        <source>{} is given no values</source>
        <translation>没有为 {} 指定任何值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form STEP.PARAMETER=VALUES</source>
        <translation>“{}”不符合“步骤.参数=一组值”的形式</translation>
    </message>
    <message>
        <source>{} is varied twice</source>
        <translation>{} 被重复扫描</translation>
    </message>
    <message>
        <source>the project has no step to time</source>
        <translation>项目中没有可计时的步骤</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>量</translation>
    </message>
    <message>
        <source>median_ms holds text, not numbers</source>
        <translation>median_ms 中是文本，不是数值</translation>
    </message>
    <message>
        <source>a list of values does not fit its place in the file, or its use</source>
        <translation>某个数值列表与其在文件中的位置或用途不符</translation>
    </message>
    <message>
        <source>it refers to an entry of &apos;{}&apos; that is not there</source>
        <translation>它引用了“{}”中不存在的条目</translation>
    </message>
    <message>
        <source>glTF has only finite numbers, so the others of &apos;{}&apos; became 0</source>
        <translation>glTF 只能保存有限数，因此“{}”中的其他值已变为 0</translation>
    </message>
    <message>
        <source>a node lies within itself</source>
        <translation>某个节点包含了它自身</translation>
    </message>
    <message>
        <source>{} is not supported; export the file without compression</source>
        <translation>不支持 {}；请以不压缩的方式导出文件</translation>
    </message>
    <message>
        <source>a part of Warpbench cannot be loaded: {}</source>
        <translation>无法加载 Warpbench 的某个组件：{}</translation>
    </message>
    <message>
        <source>OpenGL timer query</source>
        <translation>OpenGL 计时查询</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA 事件</translation>
    </message>
    <message>
        <source>host clock</source>
        <translation>主机时钟</translation>
    </message>
    <message>
        <source>{}: the folder cannot be made: {}</source>
        <translation>{}：无法创建文件夹：{}</translation>
    </message>
    <message>
        <source>{}: tracing {} × {} pixels takes {}, and {} can be spared; choose a smaller size</source>
        <translation>{}：追踪 {} × {} 像素需要 {}，而可用的只有 {}；请选择较小的尺寸</translation>
    </message>
    <message>
        <source>{}: this is also an input; {}</source>
        <translation>{}：此文件同时也是输入；{}</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>请换一个名称</translation>
    </message>
    <message>
        <source>the movie cannot be encoded: {}</source>
        <translation>无法编码视频：{}</translation>
    </message>
    <message>
        <source>this FFmpeg has neither x264 nor OpenH264; write numbered PNGs instead</source>
        <translation>此 FFmpeg 既没有 x264 也没有 OpenH264；请改为导出 PNG 序列</translation>
    </message>
    <message>
        <source>the movie cannot be encoded: no temporary file can be made</source>
        <translation>无法编码视频：无法创建临时文件</translation>
    </message>
    <message>
        <source>a movie&apos;s frames must have one size, but {} × {} follows {} × {}</source>
        <translation>视频各帧的尺寸必须相同，但 {2} × {3} 之后出现了 {0} × {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, which has no camera to turn</source>
        <translation>“{}”是{}，没有可旋转的相机</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, which has no picture</source>
        <translation>“{}”是{}，没有图像</translation>
    </message>
    <message>
        <source>there is no view {}; the project has {}</source>
        <translation>没有视图 {}；项目只有 {} 个视图</translation>
    </message>
    <message>
        <source>nothing in the project has a picture</source>
        <translation>项目中没有任何可生成图像的内容</translation>
    </message>
    <message>
        <source>dataset or enabled step</source>
        <translation>数据集或已启用步骤</translation>
    </message>
    <message>
        <source>{}: many players refuse a side of more than {} pixels</source>
        <translation>{}：许多播放器无法播放边长超过 {} 像素的视频</translation>
    </message>
    <message>
        <source>{}: this frame and any after it are left from a longer export</source>
        <translation>{}：此帧及其后的帧是之前一次更长的导出留下的</translation>
    </message>
    <message>
        <source>{} has {} values for {} frames; all that varies must have the same count</source>
        <translation>{} 有 {} 个值，而帧数为 {}；所有变化的量必须个数相同</translation>
    </message>
    <message>
        <source>{}: the name must end in .mp4, or as an image does, such as .png</source>
        <translation>{}：文件名必须以 .mp4 或图像扩展名（如 .png）结尾</translation>
    </message>
    <message>
        <source>{}: a movie needs a parameter that varies, or a turntable</source>
        <translation>{}：视频需要有变化的参数，或使用转台</translation>
    </message>
    <message>
        <source>{}: MP4 has no transparency; choose another background, or numbered PNGs</source>
        <translation>{}：MP4 不支持透明；请选择其他背景，或导出 PNG 序列</translation>
    </message>
    <message>
        <source>the mesh has {} triangles; at most {} can be ray traced</source>
        <translation>网格有 {} 个三角形；光线追踪最多支持 {} 个</translation>
    </message>
    <message>
        <source>Open Image Denoise failed: {}; denoise can be set to off</source>
        <translation>Open Image Denoise 出错：{}；可以将“降噪”设为“关”</translation>
    </message>
    <message>
        <source>Embree cannot start: {}</source>
        <translation>Embree 无法启动：{}</translation>
    </message>
    <message>
        <source>Embree failed: {}</source>
        <translation>Embree 出错：{}</translation>
    </message>
    <message>
        <source>environment: the picture has pixels that are infinitely bright</source>
        <translation>环境：图片中有亮度为无穷大的像素</translation>
    </message>
    <message>
        <source>environment: the picture has no pixels</source>
        <translation>环境：图片没有像素</translation>
    </message>
    <message>
        <source>the scene has more vertices than can be ray traced</source>
        <translation>场景的顶点数超出了光线追踪的上限</translation>
    </message>
    <message>
        <source>a scene with glass can have at most {} materials</source>
        <translation>含玻璃的场景最多只能有 {} 种材质</translation>
    </message>
    <message>
        <source>view-from: a direction cannot be 0,0,0</source>
        <translation>观察方向：方向不能是 0,0,0</translation>
    </message>
    <message>
        <source>the camera needs a focus apart from its position, an up direction across its line of sight and a field of view between 0 and 180 degrees</source>
        <translation>相机的焦点不能与其位置重合，向上方向不能与视线平行，视场角须在 0 到 180 度之间</translation>
    </message>
    <message>
        <source>a picture of {} × {} pixels cannot be ray traced; each side must be from 1 to {}</source>
        <translation>无法对 {} × {} 像素的图像进行光线追踪；每边须在 1 到 {} 之间</translation>
    </message>
    <message>
        <source>the scene has positions that are not finite</source>
        <translation>场景中有位置不是有限值</translation>
    </message>
    <message>
        <source>the graphics card has no room to draw the picture</source>
        <translation>显卡内存不足，无法绘制图片</translation>
    </message>
    <message>
        <source>OpenGL did not hand back the picture</source>
        <translation>OpenGL 未返回图像</translation>
    </message>
    <message>
        <source>the display has no room for another {} MB</source>
        <translation>显示设备无法再容纳 {} MB</translation>
    </message>
    <message>
        <source>the shader &apos;{}&apos; is missing from the program</source>
        <translation>程序中缺少着色器“{}”</translation>
    </message>
    <message>
        <source>an image of {} × {} is beyond this display&apos;s limit of {}</source>
        <translation>{} × {} 的图像超出了此显示设备的上限 {}</translation>
    </message>
    <message>
        <source>the shader &apos;{}&apos; does not compile here; views need OpenGL 3.3</source>
        <translation>着色器“{}”在本机无法编译；视图需要 OpenGL 3.3</translation>
    </message>
    <message>
        <source>the mesh has more {} than this display can index</source>
        <translation>网格的 {} 数量超出了此显示设备的索引上限</translation>
    </message>
    <message>
        <source>{} below  ·  {} above  ·  {} missing</source>
        <translation>低于范围 {}  ·  高于范围 {}  ·  缺失 {}</translation>
    </message>
    <message>
        <source>row {}</source>
        <translation>第 {} 行</translation>
    </message>
    <message>
        <source>{:.0f} outside  ·  {:.0f} missing</source>
        <translation>范围外 {:.0f}  ·  缺失 {:.0f}</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>no EGL driver can draw the view; install the GPU&apos;s driver, or Mesa&apos;s (on Debian: libegl-mesa0)</source>
        <translation>没有可用于绘制视图的 EGL 驱动；请安装 GPU 驱动或 Mesa 驱动（Debian 上为 libegl-mesa0）</translation>
    </message>
    <message>
        <source>median (ms)</source>
        <translation>中位数（ms）</translation>
    </message>
    <message>
        <source>runs before the last</source>
        <translation>距最近一次的运行次数</translation>
    </message>
    <message>
        <source>from: a direction cannot be 0,0,0</source>
        <translation>来向：方向不能是 0,0,0</translation>
    </message>
    <message>
        <source>part: {}</source>
        <translation>部件：{}</translation>
    </message>
    <message>
        <source>material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>a point cloud has no triangles for rays to hit; voxelize it first</source>
        <translation>点云没有可供光线命中的三角形；请先将其体素化</translation>
    </message>
    <message>
        <source>{} vertices</source>
        <translation>{} 个顶点</translation>
    </message>
    <message>
        <source>{} triangles</source>
        <translation>{} 个三角形</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{}和 {}</translation>
    </message>
    <message>
        <source>the table has {} rows, but the mesh has {}</source>
        <translation>表格有 {} 行，而网格有 {}</translation>
    </message>
    <message>
        <source>no row has a finite value in each of {}</source>
        <translation>没有任何一行的 {} 全都是有限值</translation>
    </message>
    <message>
        <source>the table has too many rows to list: {}</source>
        <translation>表格行数过多，无法列出：{}</translation>
    </message>
    <message>
        <source>the values have {} rows, but the input has {}</source>
        <translation>取值来源有 {} 行，而输入有 {} 行</translation>
    </message>
    <message>
        <source>no resolution fits</source>
        <translation>任何分辨率都无法容纳</translation>
    </message>
    <message>
        <source>the largest resolution that fits is {} (voxel-size {:.4g})</source>
        <translation>可容纳的最大分辨率为 {}（体素大小 {:.4g}）</translation>
    </message>
    <message>
        <source>resolution: {} needs about {} of memory, and the limit is {}; {}</source>
        <translation>分辨率：{} 约需 {} 内存，而上限为 {}；{}</translation>
    </message>
    <message>
        <source>color: {}</source>
        <translation>颜色：{}</translation>
    </message>
    <message>
        <source>the mesh has no face colours</source>
        <translation>网格没有面颜色</translation>
    </message>
    <message>
        <source>the mesh has no vertex colours</source>
        <translation>网格没有顶点颜色</translation>
    </message>
    <message>
        <source>no attribute is named</source>
        <translation>未指定属性</translation>
    </message>
    <message>
        <source>no volume is given</source>
        <translation>未指定体数据</translation>
    </message>
    <message>
        <source>voxel-size: {} needs {:.0f} voxels along the longest side, and the most is {}</source>
        <translation>体素大小：{} 会使最长边有 {:.0f} 个体素，而上限为 {}</translation>
    </message>
    <message>
        <source>spacing: {:.3g} gives more than {} points, and there is room for {:.0f}</source>
        <translation>间距：{:.3g} 会生成超过 {} 个点，而最多只能容纳 {:.0f} 个</translation>
    </message>
    <message>
        <source>spacing: {:.3g} gives {} points, and there is room for {:.0f}; try {:.3g}</source>
        <translation>间距：{:.3g} 会生成 {} 个点，而最多只能容纳 {:.0f} 个；请尝试 {:.3g}</translation>
    </message>
    <message>
        <source>the volume has no samples</source>
        <translation>体数据中没有样本</translation>
    </message>
    <message>
        <source>the volume&apos;s spacing is zero along an axis, or its axes lie in one plane</source>
        <translation>体数据在某个轴上的间距为零，或各轴共面</translation>
    </message>
    <message>
        <source>the volume is more than two million samples across, which float32 cannot tell apart</source>
        <translation>体数据的跨度超过两百万个样本，float32 无法区分</translation>
    </message>
    <message>
        <source>the voxels have {} visible faces, which need {} as a mesh; use a lower resolution</source>
        <translation>体素有 {} 个可见面，转为网格需要 {}；请降低分辨率</translation>
    </message>
    <message>
        <source>the input has no points, so there is nothing to voxelize</source>
        <translation>输入中没有点，因此没有可体素化的内容</translation>
    </message>
    <message>
        <source>bounds: give the low corner and then a higher one</source>
        <translation>边界：请先给出较低的角点，再给出较高的角点</translation>
    </message>
    <message>
        <source>the bounds are not finite</source>
        <translation>边界不是有限值</translation>
    </message>
    <message>
        <source>fill: a point cloud has no inside, so it cannot be solid</source>
        <translation>填充：点云没有内部，因此无法填为实心</translation>
    </message>
    <message>
        <source>voxels of size {:.3g} are beyond what float32 can place on this mesh</source>
        <translation>在此网格上，float32 的精度不足以定位大小为 {:.3g} 的体素</translation>
    </message>
    <message>
        <source>there is no display; warpbench-cli needs none</source>
        <translation>没有可用的显示器；warpbench-cli 不需要显示器</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭转</translation>
    </message>
    <message>
        <source>Turns each point about an axis, by an angle that grows along it.</source>
        <translation>使各点绕轴旋转，角度沿轴逐渐增大。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far to twist, in the angle unit.</source>
        <translation>扭转的程度，按所选角度单位计。</translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation>角度单位</translation>
    </message>
    <message>
        <source>Degrees in total between the limits, or radians per unit of length.</source>
        <translation>两个界限之间的总度数，或每单位长度的弧度数。</translation>
    </message>
    <message>
        <source>degrees</source>
        <comment>angle-unit</comment>
        <translation>度</translation>
    </message>
    <message>
        <source>radians-per-unit</source>
        <comment>angle-unit</comment>
        <translation>弧度/单位长度</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>封套</translation>
    </message>
    <message>
        <source>Scales the effect; 0 leaves the mesh as it is.</source>
        <translation>按比例调整效果；为 0 时网格保持原样。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The direction along which the effect grows.</source>
        <translation>效果沿此方向逐渐增强。</translation>
    </message>
    <message>
        <source>x</source>
        <comment>axis</comment>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <comment>axis</comment>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <comment>axis</comment>
        <translation>z</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The point on the axis that the effect is counted from.</source>
        <translation>轴上作为效果起算位置的点。</translation>
    </message>
    <message>
        <source>center</source>
        <comment>pivot</comment>
        <translation>中心</translation>
    </message>
    <message>
        <source>origin</source>
        <comment>pivot</comment>
        <translation>原点</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>The part that is deformed: 0 is the mesh&apos;s low end along the axis and 1 its high end.</source>
        <translation>发生变形的部分：0 为网格沿轴的低端，1 为高端。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The name of a per-vertex attribute that scales the effect.</source>
        <translation>用于按比例调整效果的顶点属性的名称。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Adds attributes: how far each point moved, and by what share the area grew.</source>
        <translation>添加属性：各点移动的距离，以及面积增大的比例。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>record</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>displacement</source>
        <comment>record</comment>
        <translation>位移</translation>
    </message>
    <message>
        <source>area-change</source>
        <comment>record</comment>
        <translation>面积变化</translation>
    </message>
    <message>
        <source>both</source>
        <comment>record</comment>
        <translation>两者</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Curves an axis into an arc of the same length.</source>
        <translation>将轴弯成等长的圆弧。</translation>
    </message>
    <message>
        <source>How far to bend, in the angle unit.</source>
        <translation>弯曲的程度，按所选角度单位计。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Where to bend to, round the axis: 0 takes x towards z, y towards x and z towards y.</source>
        <translation>绕轴选择弯曲的朝向：为 0 时，x 弯向 z，y 弯向 x，z 弯向 y。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>锥化</translation>
    </message>
    <message>
        <source>Widens or narrows a mesh evenly along an axis.</source>
        <translation>使网格沿轴均匀变粗或变细。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>How much the section&apos;s scale grows from the low limit to the high one.</source>
        <translation>从下界限到上界限，截面缩放比例的增量。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Stretches or squashes a mesh along an axis, and keeps its volume.</source>
        <translation>沿轴拉伸或压扁网格，并保持体积不变。</translation>
    </message>
    <message>
        <source>The share by which the length grows; below 0 it is squashed.</source>
        <translation>长度增加的比例；小于 0 时为压扁。</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Cuts triangles into smaller ones of the same surface, so that it deforms smoothly.</source>
        <translation>在不改变表面的前提下将三角形切小，使变形更平滑。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>级数</translation>
    </message>
    <message>
        <source>How many times each triangle is cut into four.</source>
        <translation>将每个三角形一分为四的次数。</translation>
    </message>
    <message>
        <source>Edge length</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>In place of levels, halves only the edges that are longer than this, until none is.</source>
        <translation>取代级数：只对长于此值的边反复对半切分，直到没有这样的边。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>edge-length</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Moves, turns and scales a mesh or a volume, to line one up with the other.</source>
        <translation>平移、旋转和缩放网格或体数据，使两者对齐。</translation>
    </message>
    <message>
        <source>Mesh or volume</source>
        <translation>网格或体数据</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>How far to move, after scaling and rotating.</source>
        <translation>在缩放和旋转之后移动的距离。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Anticlockwise about x, then y, then z.</source>
        <translation>依次绕 x、y、z 轴逆时针旋转。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>The factor for all lengths.</source>
        <translation>所有长度的缩放倍数。</translation>
    </message>
    <message>
        <source>The point that scaling and rotating leave in place.</source>
        <translation>缩放和旋转时保持不动的点。</translation>
    </message>
    <message>
        <source>Voxelize</source>
        <translation>体素化</translation>
    </message>
    <message>
        <source>Turns a mesh or a point cloud into coloured cubes.</source>
        <translation>将网格或点云转换为彩色立方体。</translation>
    </message>
    <message>
        <source>Colour volume</source>
        <translation>颜色体数据</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Voxels along the longest side of the bounds.</source>
        <translation>边界最长边上的体素数。</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>体素大小</translation>
    </message>
    <message>
        <source>The edge of a voxel. If given, it replaces the resolution.</source>
        <translation>体素的棱长。指定后将取代分辨率。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>voxel-size</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>The low corner of the grid and then the high one; auto takes the mesh&apos;s.</source>
        <translation>先是栅格的低角点，再是高角点；“自动”采用网格的边界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>bounds</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>The voxels that the surface overlaps, or those inside it too.</source>
        <translation>只保留与表面相交的体素，或连同内部的体素。</translation>
    </message>
    <message>
        <source>surface</source>
        <comment>fill</comment>
        <translation>表面</translation>
    </message>
    <message>
        <source>solid</source>
        <comment>fill</comment>
        <translation>实心</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Where colours come from. Auto takes the first there is of a named attribute, the volume, face colours, vertex colours, and the material with its texture.</source>
        <translation>颜色的来源。“自动”依次选用最先存在的一项：指定的属性、体数据、面颜色、顶点颜色、材质及其纹理。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>color</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>material</source>
        <comment>color</comment>
        <translation>材质</translation>
    </message>
    <message>
        <source>vertices</source>
        <comment>color</comment>
        <translation>顶点</translation>
    </message>
    <message>
        <source>faces</source>
        <comment>color</comment>
        <translation>面</translation>
    </message>
    <message>
        <source>attribute</source>
        <comment>color</comment>
        <translation>属性</translation>
    </message>
    <message>
        <source>volume</source>
        <comment>color</comment>
        <translation>体数据</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The name of a per-vertex or per-face attribute to show through the colour map.</source>
        <translation>要通过色图显示的顶点属性或面属性的名称。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>A grid that needs more is refused; auto is three quarters of the device&apos;s memory.</source>
        <translation>所需内存超过此值的栅格将被拒绝；“自动”为设备内存的四分之三。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>memory-limit</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Sample volume</source>
        <translation>体数据采样</translation>
    </message>
    <message>
        <source>Reads a volume&apos;s colours on the surface of a mesh.</source>
        <translation>在网格表面读取体数据的颜色。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体数据</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The most that points lie apart along a triangle&apos;s edges; auto is the volume&apos;s finest spacing.</source>
        <translation>各点沿三角形的边的最大间隔；“自动”为体数据的最小间距。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>spacing</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Blend the eight stored values round a point, or take the nearest.</source>
        <translation>混合一点周围存储的八个值，或取最近的一个。</translation>
    </message>
    <message>
        <source>linear</source>
        <comment>interpolation</comment>
        <translation>线性</translation>
    </message>
    <message>
        <source>nearest</source>
        <comment>interpolation</comment>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Points that fill the triangles, or the mesh itself with its vertices coloured.</source>
        <translation>布满三角形的点，或顶点已着色的网格本身。</translation>
    </message>
    <message>
        <source>samples</source>
        <comment>result</comment>
        <translation>样本</translation>
    </message>
    <message>
        <source>mesh</source>
        <comment>result</comment>
        <translation>网格</translation>
    </message>
    <message>
        <source>Ray trace</source>
        <translation>光线追踪</translation>
    </message>
    <message>
        <source>Makes a picture with soft shadows and bounced light, which sharpens as samples come in.</source>
        <translation>生成带有软阴影和间接光的图像，采样越多越清晰。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主体</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Softboxes that follow the camera, even light from all round, or only the scene&apos;s own. Auto is the studio unless the scene has lights or lamps. An environment map replaces any of them.</source>
        <translation>跟随相机的柔光箱、来自四周的均匀光，或只用场景自身的光。场景中没有光源或灯具时，“自动”即为影棚。环境贴图会取代以上任何一种。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>lighting</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>studio</source>
        <comment>lighting</comment>
        <translation>影棚</translation>
    </message>
    <message>
        <source>uniform</source>
        <comment>lighting</comment>
        <translation>均匀</translation>
    </message>
    <message>
        <source>none</source>
        <comment>lighting</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Scales the lighting or the environment, but not the scene&apos;s own lights.</source>
        <translation>按比例调整光照或环境，但不影响场景自身的光源。</translation>
    </message>
    <message>
        <source>Turn environment</source>
        <translation>旋转环境</translation>
    </message>
    <message>
        <source>Turns the environment map about the upright axis.</source>
        <translation>绕竖直轴旋转环境贴图。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A floor under the scene: only the shadows on it, or a grey one that fades away.</source>
        <translation>场景下方的地面：只显示其上的阴影，或显示向远处渐隐的灰色地面。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>floor</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>shadows</source>
        <comment>floor</comment>
        <translation>阴影</translation>
    </message>
    <message>
        <source>matte</source>
        <comment>floor</comment>
        <translation>哑光</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The views&apos; backdrop, nothing, what lights the scene, or an sRGB colour. It adds no light.</source>
        <translation>视图的背景、透明、照亮场景的环境，或一种 sRGB 颜色。背景不提供光照。</translation>
    </message>
    <message>
        <source>backdrop</source>
        <comment>background</comment>
        <translation>视图背景</translation>
    </message>
    <message>
        <source>transparent</source>
        <comment>background</comment>
        <translation>透明</translation>
    </message>
    <message>
        <source>environment</source>
        <comment>background</comment>
        <translation>环境</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The one that it has, or a preset. Gold and soap have no use for the mesh&apos;s colours; the others keep them.</source>
        <translation>原有材质或某种预设。黄金和肥皂泡不使用网格的颜色，其余预设会保留。</translation>
    </message>
    <message>
        <source>own</source>
        <comment>material</comment>
        <translation>原有</translation>
    </message>
    <message>
        <source>clay</source>
        <comment>material</comment>
        <translation>黏土</translation>
    </message>
    <message>
        <source>plastic</source>
        <comment>material</comment>
        <translation>塑料</translation>
    </message>
    <message>
        <source>metal</source>
        <comment>material</comment>
        <translation>金属</translation>
    </message>
    <message>
        <source>gold</source>
        <comment>material</comment>
        <translation>黄金</translation>
    </message>
    <message>
        <source>glass</source>
        <comment>material</comment>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>soap-bubble</source>
        <comment>material</comment>
        <translation>肥皂泡</translation>
    </message>
    <message>
        <source>lamp</source>
        <comment>material</comment>
        <translation>灯具</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>The name of the one material of the file to change; empty for all.</source>
        <translation>文件中要更改的那一种材质的名称；留空表示全部。</translation>
    </message>
    <message>
        <source>In sRGB. It replaces the mesh&apos;s colours and textures.</source>
        <translation>sRGB 颜色，将取代网格的颜色和纹理。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>0 is polished and 1 is matte.</source>
        <translation>0 为抛光，1 为哑光。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>roughness</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>0 is plastic and 1 is metal.</source>
        <translation>0 为塑料，1 为金属。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>metallic</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>For red, green and blue light. Glass splits white light where they differ.</source>
        <translation>分别对应红、绿、蓝光。三者不同时，玻璃会使白光色散。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>index</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>消光系数</translation>
    </message>
    <message>
        <source>The index&apos;s imaginary part. Inside glass it also absorbs, with lengths taken as metres.</source>
        <translation>折射率的虚部。在玻璃内部它还会吸收光，长度按米计。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>extinction</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>吸收系数</translation>
    </message>
    <message>
        <source>Inside glass, red, green and blue light fall as exp(−absorption × distance).</source>
        <translation>在玻璃内部，红、绿、蓝光按 exp(−吸收系数 × 距离) 衰减。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>absorption</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Where glass bodies overlap, the one with the higher is there.</source>
        <translation>玻璃体相互重叠之处，以优先级高者为准。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>priority</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Film thickness</source>
        <translation>薄膜厚度</translation>
    </message>
    <message>
        <source>nm</source>
        <translation>nm</translation>
    </message>
    <message>
        <source>It sets the colours of the film&apos;s reflections.</source>
        <translation>决定薄膜反射的颜色。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>film-thickness</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Film variation</source>
        <translation>薄膜起伏</translation>
    </message>
    <message>
        <source>How far the thickness swirls, as a share of it.</source>
        <translation>厚度呈旋涡状起伏的幅度，以占厚度的比例计。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>film-variation</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>The share of light that does not pass straight through.</source>
        <translation>未直接穿透的光所占的比例。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>opacity</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Makes the surface give off this many times its own colour.</source>
        <translation>使表面发光，强度为其自身颜色的若干倍。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>glow</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Glowing side</source>
        <translation>发光面</translation>
    </message>
    <message>
        <source>Which sides give off light. Seen from the front, a triangle&apos;s corners run anticlockwise.</source>
        <translation>哪些面会发光。从正面看，三角形的顶点按逆时针排列。</translation>
    </message>
    <message>
        <source>both</source>
        <comment>glow-side</comment>
        <translation>双面</translation>
    </message>
    <message>
        <source>front</source>
        <comment>glow-side</comment>
        <translation>正面</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>挡</translation>
    </message>
    <message>
        <source>Each stop doubles the light in the picture.</source>
        <translation>每增加一挡，图像的亮度加倍。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>色调映射</translation>
    </message>
    <message>
        <source>Whether highlights roll off towards white, or clip.</source>
        <translation>高光是柔和地过渡到白色，还是直接截断。</translation>
    </message>
    <message>
        <source>soft</source>
        <comment>tone-mapping</comment>
        <translation>柔和</translation>
    </message>
    <message>
        <source>none</source>
        <comment>tone-mapping</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>The lens&apos;s radius as a share of the focus distance. It blurs what is nearer or farther.</source>
        <translation>镜头半径与对焦距离之比。它会使更近或更远的物体变模糊。</translation>
    </message>
    <message>
        <source>Focus distance</source>
        <translation>对焦距离</translation>
    </message>
    <message>
        <source>From the camera to what is sharp; auto is the point that the camera turns about.</source>
        <translation>从相机到清晰处的距离；“自动”对准相机绕转的中心点。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>focus-distance</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>The upright axis, for the floor, the environment and a camera that no view gives.</source>
        <translation>竖直方向的轴，用于地面、环境以及未由视图指定的相机。</translation>
    </message>
    <message>
        <source>x</source>
        <comment>up</comment>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <comment>up</comment>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <comment>up</comment>
        <translation>z</translation>
    </message>
    <message>
        <source>View from</source>
        <translation>观察方向</translation>
    </message>
    <message>
        <source>The direction from the scene to the camera, where no view gives one.</source>
        <translation>从场景指向相机的方向，在视图未指定相机时使用。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>view-from</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Paths for each pixel. Four times as many halve the noise or better.</source>
        <translation>每个像素的路径数。增至四倍，噪点至少减半。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Denoise</source>
        <translation>降噪</translation>
    </message>
    <message>
        <source>Whether Open Image Denoise cleans the finished picture.</source>
        <translation>是否用 Open Image Denoise 处理完成后的图像。</translation>
    </message>
    <message>
        <source>on</source>
        <comment>denoise</comment>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <comment>denoise</comment>
        <translation>关</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What the picture shows. An EXR file holds the last three in any case.</source>
        <translation>图像显示的内容。EXR 文件总是包含后三项。</translation>
    </message>
    <message>
        <source>color</source>
        <comment>show</comment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>depth</source>
        <comment>show</comment>
        <translation>深度</translation>
    </message>
    <message>
        <source>normal</source>
        <comment>show</comment>
        <translation>法线</translation>
    </message>
    <message>
        <source>albedo</source>
        <comment>show</comment>
        <translation>反照率</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The size of the picture, where no view gives it.</source>
        <translation>图像的尺寸，在视图未指定时使用。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Picks the noise. One seed always gives the same picture on a back end.</source>
        <translation>决定噪点的分布。在同一后端上，相同的种子总是得到相同的图像。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>The most surfaces that light meets; 1 is direct light alone.</source>
        <translation>光线最多遇到的表面数；1 表示只有直接光。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹次数</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫反射</translation>
    </message>
    <message>
        <source>The most of them that scatter it; auto sets no further limit.</source>
        <translation>其中发生散射的最多次数；“自动”表示不另加限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>diffuse-bounces</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>镜面反射</translation>
    </message>
    <message>
        <source>The most of them that mirror it; auto sets no further limit.</source>
        <translation>其中发生镜面反射的最多次数；“自动”表示不另加限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>reflection-bounces</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>透射</translation>
    </message>
    <message>
        <source>The most of them that it passes through; auto sets no further limit.</source>
        <translation>其中穿过表面的最多次数；“自动”表示不另加限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>transmission-bounces</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Changes the material of a mesh, or of one of its parts.</source>
        <translation>更改网格或其某个部件的材质。</translation>
    </message>
    <message>
        <source>Mesh or voxels</source>
        <translation>网格或体素</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Puts a mesh or voxels in a scene, with a place and a material.</source>
        <translation>将网格或体素放入场景，并指定位置和材质。</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Puts an exact sphere, box or plane in a scene.</source>
        <translation>在场景中放入精确的球体、长方体或平面。</translation>
    </message>
    <message>
        <source>A plane is a rectangle that faces up y until it is rotated.</source>
        <translation>平面是一个矩形，未旋转时朝向 y 轴正方向。</translation>
    </message>
    <message>
        <source>sphere</source>
        <comment>shape</comment>
        <translation>球体</translation>
    </message>
    <message>
        <source>box</source>
        <comment>shape</comment>
        <translation>长方体</translation>
    </message>
    <message>
        <source>plane</source>
        <comment>shape</comment>
        <translation>平面</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Of a sphere.</source>
        <translation>球体的半径。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A box&apos;s edges along x, y and z. A plane takes the first and the last.</source>
        <translation>长方体沿 x、y、z 的棱长。平面只用第一个和最后一个。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Of its centre.</source>
        <translation>其中心的位置。</translation>
    </message>
    <message>
        <source>Puts a directional or a point light in a scene, which then needs no studio.</source>
        <translation>在场景中放入平行光或点光源，之后便不再需要影棚。</translation>
    </message>
    <message>
        <source>Far away like the sun, or at a point.</source>
        <translation>像太阳一样位于远处，或位于某一点。</translation>
    </message>
    <message>
        <source>directional</source>
        <comment>light</comment>
        <translation>平行光</translation>
    </message>
    <message>
        <source>point</source>
        <comment>light</comment>
        <translation>点光源</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来向</translation>
    </message>
    <message>
        <source>The direction from the scene to the light.</source>
        <translation>从场景指向光源的方向。</translation>
    </message>
    <message>
        <source>How wide it looks, which softens its shadows. The sun&apos;s is 0.5.</source>
        <translation>光源的视角大小，越大阴影越柔和。太阳为 0.5。</translation>
    </message>
    <message>
        <source>Of a point light; auto is above the scene and to its left.</source>
        <translation>点光源的位置；“自动”为场景的左上方。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>position</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>In sRGB.</source>
        <translation>sRGB 颜色。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>At 1, a white surface that faces the light is just white.</source>
        <translation>为 1 时，正对光源的白色表面恰好呈白色。</translation>
    </message>
    <message>
        <source>At distance</source>
        <translation>参考距离</translation>
    </message>
    <message>
        <source>Where a point light has that strength; auto is about as far as the scene&apos;s centre.</source>
        <translation>点光源在此距离处达到该强度；“自动”约为到场景中心的距离。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>distance</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Counts values in bins, exactly as NumPy does.</source>
        <translation>按分箱统计数值个数，结果与 NumPy 完全一致。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>By</source>
        <translation>统计方式</translation>
    </message>
    <message>
        <source>One histogram for each column, for each row or for all values, or a joint one of two columns.</source>
        <translation>每列一个、每行一个或所有值共用一个直方图，也可以是两列的联合直方图。</translation>
    </message>
    <message>
        <source>column</source>
        <comment>by</comment>
        <translation>按列</translation>
    </message>
    <message>
        <source>row</source>
        <comment>by</comment>
        <translation>按行</translation>
    </message>
    <message>
        <source>all</source>
        <comment>by</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>joint</source>
        <comment>by</comment>
        <translation>联合</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Names, with commas between; empty for every numeric column.</source>
        <translation>列名，以逗号分隔；留空表示所有数值列。</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>分箱数</translation>
    </message>
    <message>
        <source>How many bins divide the range.</source>
        <translation>将范围划分成多少个分箱。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The first bin&apos;s lower edge; auto is the lowest finite value.</source>
        <translation>第一个分箱的下边界；“自动”为最小的有限值。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>min</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The last bin&apos;s upper edge; auto is the highest finite value.</source>
        <translation>最后一个分箱的上边界；“自动”为最大的有限值。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>max</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Second minimum</source>
        <translation>第二列最小值</translation>
    </message>
    <message>
        <source>The lower edge for a joint histogram&apos;s second column.</source>
        <translation>联合直方图第二列的下边界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>second-min</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Second maximum</source>
        <translation>第二列最大值</translation>
    </message>
    <message>
        <source>The upper edge for a joint histogram&apos;s second column.</source>
        <translation>联合直方图第二列的上边界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>second-max</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Bins of equal width, or of equal ratio; the automatic range of those covers the positive values.</source>
        <translation>等宽或等比的分箱；等比分箱的自动范围只涵盖正值。</translation>
    </message>
    <message>
        <source>linear</source>
        <comment>spacing</comment>
        <translation>线性</translation>
    </message>
    <message>
        <source>log</source>
        <comment>spacing</comment>
        <translation>对数</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>Count values outside the range apart, or in the end bins.</source>
        <translation>范围之外的值单独计数，或计入两端的分箱。</translation>
    </message>
    <message>
        <source>apart</source>
        <comment>outliers</comment>
        <translation>单独计数</translation>
    </message>
    <message>
        <source>clamp</source>
        <comment>outliers</comment>
        <translation>计入两端</translation>
    </message>
    <message>
        <source>A column that gives each row&apos;s weight; empty for none.</source>
        <translation>给出各行权重的列；留空表示不加权。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Beside the counts: a density that integrates to 1, a running total, or that as a share of the whole.</source>
        <translation>除计数外还可给出：积分为 1 的密度、累积计数，或其占总数的比例。</translation>
    </message>
    <message>
        <source>count</source>
        <comment>form</comment>
        <translation>计数</translation>
    </message>
    <message>
        <source>density</source>
        <comment>form</comment>
        <translation>密度</translation>
    </message>
    <message>
        <source>cumulative</source>
        <comment>form</comment>
        <translation>累积</translation>
    </message>
    <message>
        <source>cumulative-share</source>
        <comment>form</comment>
        <translation>累积占比</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Gives a mesh the columns of a table that has a row for each vertex or triangle.</source>
        <translation>将表格的各列附加到网格上，表格的每一行对应一个顶点或三角形。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>To</source>
        <translation>附加到</translation>
    </message>
    <message>
        <source>What each row belongs to; auto goes by the number of rows, and prefers vertices.</source>
        <translation>每一行对应的对象；“自动”根据行数判断，并优先选择顶点。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>to</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>vertices</source>
        <comment>to</comment>
        <translation>顶点</translation>
    </message>
    <message>
        <source>faces</source>
        <comment>to</comment>
        <translation>面</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Shows three columns as a point cloud, which keeps the other columns.</source>
        <translation>将三列显示为点云，其余各列随之保留。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named x, or else the next numeric one.</source>
        <translation>此轴所用的列；留空则使用名为 x 的列，没有时使用下一个数值列。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named y, or else the next numeric one.</source>
        <translation>此轴所用的列；留空则使用名为 y 的列，没有时使用下一个数值列。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named z, or else the next numeric one.</source>
        <translation>此轴所用的列；留空则使用名为 z 的列，没有时使用下一个数值列。</translation>
    </message>
    <message>
        <source>Keep the values, or stretch each axis from 0 to 1 for columns of different units.</source>
        <translation>保持原值，或在各列单位不同时将每个轴缩放到 0 至 1。</translation>
    </message>
    <message>
        <source>original</source>
        <comment>scale</comment>
        <translation>原值</translation>
    </message>
    <message>
        <source>cube</source>
        <comment>scale</comment>
        <translation>单位立方体</translation>
    </message>
    <message>
        <source>Colours a mesh or points by a column, with a colour bar.</source>
        <translation>按某一列为网格或点着色，并显示色标。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Of the vertices or the faces; empty for the last attribute. Text gets a colour for each label.</source>
        <translation>顶点或面的某一列；留空表示最后一个属性。文本列的每种标签各用一种颜色。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>The colours for numbers; coolwarm is for values either side of the range&apos;s middle.</source>
        <translation>用于数值的配色；“冷暖”适合分布在范围中点两侧的值。</translation>
    </message>
    <message>
        <source>viridis</source>
        <comment>map</comment>
        <translation>Viridis</translation>
    </message>
    <message>
        <source>magma</source>
        <comment>map</comment>
        <translation>Magma</translation>
    </message>
    <message>
        <source>plasma</source>
        <comment>map</comment>
        <translation>Plasma</translation>
    </message>
    <message>
        <source>cividis</source>
        <comment>map</comment>
        <translation>Cividis</translation>
    </message>
    <message>
        <source>coolwarm</source>
        <comment>map</comment>
        <translation>冷暖</translation>
    </message>
    <message>
        <source>The value at the map&apos;s low end; auto is the lowest.</source>
        <translation>色图低端对应的值；“自动”为最小值。</translation>
    </message>
    <message>
        <source>The value at the map&apos;s high end; auto is the highest.</source>
        <translation>色图高端对应的值；“自动”为最大值。</translation>
    </message>
    <message>
        <source>Equal steps of colour for equal differences, or for equal ratios.</source>
        <translation>相同的颜色变化对应相同的差值，或相同的比值。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Marks the rows whose values lie in a range. Dragging over a histogram sets it.</source>
        <translation>标记数值落在某个范围内的行。在直方图上拖动即可设置范围。</translation>
    </message>
    <message>
        <source>Values from</source>
        <translation>取值来源</translation>
    </message>
    <message>
        <source>A row is selected where any of these is in the range; empty for every numeric column.</source>
        <translation>其中任意一列落在范围内，该行即被选中；留空表示所有数值列。</translation>
    </message>
    <message>
        <source>The lowest value selected.</source>
        <translation>可选中的最小值。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>min</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>The range&apos;s upper end.</source>
        <translation>范围的上限。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>max</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Upper end</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Whether a value equal to the maximum is selected; a bin leaves it out.</source>
        <translation>是否选中等于最大值的值；分箱不包含该值。</translation>
    </message>
    <message>
        <source>included</source>
        <comment>upper</comment>
        <translation>包含</translation>
    </message>
    <message>
        <source>excluded</source>
        <comment>upper</comment>
        <translation>不包含</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The input with the selection marked, or a table of the selected rows alone.</source>
        <translation>带有选择标记的输入，或只含所选行的表格。</translation>
    </message>
    <message>
        <source>marks</source>
        <comment>result</comment>
        <translation>标记</translation>
    </message>
    <message>
        <source>rows</source>
        <comment>result</comment>
        <translation>行</translation>
    </message>
    <message>
        <source>A column that must be in a range of its own too; empty for none.</source>
        <translation>还须落在其自身范围内的另一列；留空表示没有。</translation>
    </message>
    <message>
        <source>Second condition</source>
        <translation>第二个条件</translation>
    </message>
    <message>
        <source>The second column&apos;s lowest value.</source>
        <translation>第二列的最小值。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>second-min</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>The second column&apos;s upper end.</source>
        <translation>第二列的上限。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>second-max</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Whether a value equal to the second maximum is selected.</source>
        <translation>是否选中等于第二个最大值的值。</translation>
    </message>
    <message>
        <source>included</source>
        <comment>second-upper</comment>
        <translation>包含</translation>
    </message>
    <message>
        <source>excluded</source>
        <comment>second-upper</comment>
        <translation>不包含</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Finds the centroid, bounds, area and volume, and summarises each attribute.</source>
        <translation>计算质心、边界、面积和体积，并汇总各个属性。</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>纽结</translation>
    </message>
    <message>
        <source>Makes a closed, coloured trefoil mesh to try steps on.</source>
        <translation>生成封闭的彩色三叶结网格，用于试用各个步骤。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段数</translation>
    </message>
    <message>
        <source>Rings along the tube.</source>
        <translation>沿管身排列的环数。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>边数</translation>
    </message>
    <message>
        <source>Vertices round each ring.</source>
        <translation>每个环上的顶点数。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波纹</translation>
    </message>
    <message>
        <source>The height of the bumps on the tube, whose radius is 0.45.</source>
        <translation>管身凸起的高度；管的半径为 0.45。</translation>
    </message>
    <message>
        <source>Colour field</source>
        <translation>颜色场</translation>
    </message>
    <message>
        <source>Makes a colour volume to try steps on.</source>
        <translation>生成彩色体数据，用于试用各个步骤。</translation>
    </message>
    <message>
        <source>Samples along each side.</source>
        <translation>每边的样本数。</translation>
    </message>
    <message>
        <source>The cube&apos;s edge.</source>
        <translation>立方体的棱长。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色带数</translation>
    </message>
    <message>
        <source>Cycles of colour from the centre to a corner.</source>
        <translation>从中心到顶角的颜色循环次数。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Makes points that are evenly spaced round a square.</source>
        <translation>生成沿正方形四边均匀分布的点。</translation>
    </message>
    <message>
        <source>How many there are in all.</source>
        <translation>点的总数。</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>The lowest x and y.</source>
        <translation>最小的 x 和 y。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>The length of each side.</source>
        <translation>每条边的长度。</translation>
    </message>
    <message>
        <source>The distance between the samples of a raw block or of slices, along x, y and z.</source>
        <translation>原始数据或切片的样本沿 x、y、z 的间隔。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-spacing</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>The position of the first sample of a raw block or of slices.</source>
        <translation>原始数据或切片中第一个样本的位置。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-origin</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A raw block&apos;s samples along x, y and z; auto takes them from a name such as head_256x256x128.raw.</source>
        <translation>原始数据沿 x、y、z 的样本数；“自动”从 head_256x256x128.raw 这样的文件名中获取。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-dimensions</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The type of a raw block&apos;s values; auto takes it from the name, or else is uint8.</source>
        <translation>原始数据的数值类型；“自动”从文件名中获取，否则为 uint8。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-type</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>int8</source>
        <comment>raw-type</comment>
        <translation>int8</translation>
    </message>
    <message>
        <source>uint8</source>
        <comment>raw-type</comment>
        <translation>uint8</translation>
    </message>
    <message>
        <source>int16</source>
        <comment>raw-type</comment>
        <translation>int16</translation>
    </message>
    <message>
        <source>uint16</source>
        <comment>raw-type</comment>
        <translation>uint16</translation>
    </message>
    <message>
        <source>int32</source>
        <comment>raw-type</comment>
        <translation>int32</translation>
    </message>
    <message>
        <source>uint32</source>
        <comment>raw-type</comment>
        <translation>uint32</translation>
    </message>
    <message>
        <source>int64</source>
        <comment>raw-type</comment>
        <translation>int64</translation>
    </message>
    <message>
        <source>uint64</source>
        <comment>raw-type</comment>
        <translation>uint64</translation>
    </message>
    <message>
        <source>float32</source>
        <comment>raw-type</comment>
        <translation>float32</translation>
    </message>
    <message>
        <source>float64</source>
        <comment>raw-type</comment>
        <translation>float64</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量数</translation>
    </message>
    <message>
        <source>A raw block&apos;s values for each sample: 3 for RGB, 4 for RGBA.</source>
        <translation>原始数据每个样本的值的个数：RGB 为 3，RGBA 为 4。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-components</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>字节序</translation>
    </message>
    <message>
        <source>The byte order of a raw block.</source>
        <translation>原始数据的字节序。</translation>
    </message>
    <message>
        <source>little</source>
        <comment>raw-endian</comment>
        <translation>小端</translation>
    </message>
    <message>
        <source>big</source>
        <comment>raw-endian</comment>
        <translation>大端</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>The bytes before a raw block&apos;s first sample.</source>
        <translation>原始数据第一个样本之前的字节数。</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What lies between the fields of a text table.</source>
        <translation>文本表格中用来分隔字段的字符。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>delimiter</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>comma</source>
        <comment>delimiter</comment>
        <translation>逗号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>delimiter</comment>
        <translation>分号</translation>
    </message>
    <message>
        <source>tab</source>
        <comment>delimiter</comment>
        <translation>制表符</translation>
    </message>
    <message>
        <source>bar</source>
        <comment>delimiter</comment>
        <translation>竖线</translation>
    </message>
    <message>
        <source>spaces</source>
        <comment>delimiter</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>The mark before a number&apos;s fraction; the other may group thousands.</source>
        <translation>小数部分之前的符号；另一种符号可用作千位分隔符。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>decimal</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>point</source>
        <comment>decimal</comment>
        <translation>点</translation>
    </message>
    <message>
        <source>comma</source>
        <comment>decimal</comment>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Whether the table&apos;s first row names its columns.</source>
        <translation>表格的第一行是否为列名。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>header</comment>
        <translation>自动</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>header</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <comment>header</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>Skip lines</source>
        <translation>跳过行数</translation>
    </message>
    <message>
        <source>Lines to pass over at the top, where titles are not recognised.</source>
        <translation>标题未被识别时，在开头跳过的行数。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252 or GB18030. A byte-order mark overrides it.</source>
        <translation>文本的编码，如 windows-1252 或 GB18030。文件带有字节序标记时以标记为准。</translation>
    </message>
    <message>
        <source>PLY</source>
        <translation>PLY</translation>
    </message>
    <message>
        <source>Wavefront OBJ</source>
        <translation>Wavefront OBJ</translation>
    </message>
    <message>
        <source>STL</source>
        <translation>STL</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>OFF</source>
        <translation>OFF</translation>
    </message>
    <message>
        <source>VTK XML</source>
        <translation>VTK XML</translation>
    </message>
    <message>
        <source>VTK legacy</source>
        <translation>VTK 旧版格式</translation>
    </message>
    <message>
        <source>NIfTI</source>
        <translation>NIfTI</translation>
    </message>
    <message>
        <source>NRRD</source>
        <translation>NRRD</translation>
    </message>
    <message>
        <source>MetaImage</source>
        <translation>MetaImage</translation>
    </message>
    <message>
        <source>TIFF stack</source>
        <translation>TIFF 堆栈</translation>
    </message>
    <message>
        <source>Raw block</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>Radiance HDR</source>
        <translation>Radiance HDR</translation>
    </message>
    <message>
        <source>OpenEXR</source>
        <translation>OpenEXR</translation>
    </message>
    <message>
        <source>Text table</source>
        <translation>文本表格</translation>
    </message>
    <message>
        <source>a mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>二进制 glTF</translation>
    </message>
    <message>
        <source>VTK polygons</source>
        <translation>VTK 多边形</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>体素</translation>
    </message>
    <message>
        <source>MagicaVoxel</source>
        <translation>MagicaVoxel</translation>
    </message>
    <message>
        <source>binvox</source>
        <translation>binvox</translation>
    </message>
    <message>
        <source>VTK image</source>
        <translation>VTK 图像</translation>
    </message>
    <message>
        <source>PLY points</source>
        <translation>PLY 点</translation>
    </message>
    <message>
        <source>PLY faces</source>
        <translation>PLY 面</translation>
    </message>
    <message>
        <source>a volume</source>
        <translation>体数据</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>PNG, 16-bit</source>
        <translation>PNG（16 位）</translation>
    </message>
    <message>
        <source>JPEG</source>
        <translation>JPEG</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>a histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>测量结果</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>Every step, on a knot. Drag the twist&apos;s angle and watch the rest follow.</source>
        <translation>在一个纽结上演示所有步骤。拖动扭转角度，看其余步骤随之变化。</translation>
    </message>
    <message>
        <source>Cornell box</source>
        <translation>康奈尔盒</translation>
    </message>
    <message>
        <source>A room of exact shapes, lit by one lamp.</source>
        <translation>由精确几何体构成的房间，以一盏灯照明。</translation>
    </message>
    <message>
        <source>Deformers</source>
        <translation>变形器</translation>
    </message>
    <message>
        <source>Stretch, taper, twist and bend in one stack. Drag the handles in the view.</source>
        <translation>依次叠加拉伸、锥化、扭转和弯曲。试着拖动视图中的控制柄。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>A table colours a mesh. Drag over the histogram to select.</source>
        <translation>用表格为网格着色。在直方图上拖动即可选择。</translation>
    </message>
    <message>
        <source>Glass knot</source>
        <translation>玻璃纽结</translation>
    </message>
    <message>
        <source>A twisted knot of tinted glass. Drag the twist&apos;s angle.</source>
        <translation>扭转的有色玻璃纽结。试着拖动扭转角度。</translation>
    </message>
    <message>
        <source>Soap bubble</source>
        <translation>肥皂泡</translation>
    </message>
    <message>
        <source>Thin films, with depth of field.</source>
        <translation>薄膜效果，带有景深。</translation>
    </message>
    <message>
        <source>The centroid and residual sum of 160 points round a square.</source>
        <translation>正方形四边上 160 个点的质心与残差和。</translation>
    </message>
    <message>
        <source>Voxel scene</source>
        <translation>体素场景</translation>
    </message>
    <message>
        <source>Coloured voxels under a sun and a lamp.</source>
        <translation>阳光和灯光下的彩色体素。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All supported files</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 个点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln 个三角形</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 outside</source>
        <translation>%1，%L2 个在范围外</translation>
    </message>
    <message numerus="yes">
        <source>%Ln voxel(s)</source>
        <translation>
            <numerusform>%Ln 个体素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln 个数据块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) per pixel</source>
        <translation>
            <numerusform>每像素 %Ln 次采样</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) × %L1</source>
        <translation>
            <numerusform>%Ln 行 × %L1 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 × %Ln bin(s)</source>
        <translation>
            <numerusform>%L1 × %Ln 个分箱</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln 个部件</numerusform>
        </translation>
    </message>
    <message>
        <source>area %L1</source>
        <translation>面积 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowViews</name>
    <message>
        <source>OpenGL gave no context to draw the picture in.</source>
        <translation>OpenGL 未提供用于绘制图像的上下文。</translation>
    </message>
    <message>
        <source>The graphics driver was reset. Export the picture again.</source>
        <translation>图形驱动程序已重置。请重新导出图像。</translation>
    </message>
</context>
<context>
    <name>warpbench::Application</name>
    <message>
        <source>This display has no OpenGL 3.3, which the window needs. Install the GPU&apos;s driver, or Mesa&apos;s (on Debian: libgl1-mesa-dri). warpbench-cli computes without OpenGL.</source>
        <translation>此显示设备不支持窗口所需的 OpenGL 3.3。请安装 GPU 驱动或 Mesa 驱动（Debian 上为 libgl1-mesa-dri）。warpbench-cli 无需 OpenGL 即可计算。</translation>
    </message>
</context>
<context>
    <name>warpbench::Autosave</name>
    <message>
        <source>Autosave failed, so save your work yourself: %1</source>
        <translation>自动保存失败，请手动保存：%1</translation>
    </message>
    <message>
        <source>Warpbench stopped with an unsaved project, last changed %1.</source>
        <translation>Warpbench 上次意外退出时有一个未保存的项目，最后修改于 %1。</translation>
    </message>
    <message>
        <source>Warpbench stopped with unsaved changes to %1, last changed %2.</source>
        <translation>Warpbench 上次意外退出时，%1 有未保存的更改，最后修改于 %2。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>warpbench::BackgroundJobs</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>warpbench::BeforeAfter</name>
    <message>
        <source>Handles</source>
        <translation>控制柄</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Handles: show the selected deformer&apos;s pivot and limits, to drag them</source>
        <translation>控制柄：显示所选变形器的轴心和界限，以便拖动</translation>
    </message>
    <message>
        <source>Before and After: show the step&apos;s input beside its result</source>
        <translation>前后对比：并排显示步骤的输入和结果</translation>
    </message>
    <message>
        <source>3D view of the step&apos;s input</source>
        <translation>步骤输入的三维视图</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>The shown item has no input.</source>
        <translation>当前显示的项没有输入。</translation>
    </message>
</context>
<context>
    <name>warpbench::ComparePanel</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>不同的个数</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>ULP</source>
        <translation>ULP</translation>
    </message>
    <message>
        <source>Go to Worst</source>
        <translation>转到最大差异</translation>
    </message>
    <message>
        <source>Show Difference</source>
        <translation>显示差异</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>CPU against CUDA</source>
        <translation>CPU 对比 CUDA</translation>
    </message>
    <message>
        <source>Against File…</source>
        <translation>对比文件…</translation>
    </message>
    <message>
        <source>Against Folder…</source>
        <translation>对比文件夹…</translation>
    </message>
    <message>
        <source>Run every step on both back ends</source>
        <translation>在两种后端上分别运行每个步骤</translation>
    </message>
    <message>
        <source>Compare the selected item with a saved result, or with a file that your own program wrote</source>
        <translation>将所选项与已保存的结果或您自己的程序写出的文件进行比较</translation>
    </message>
    <message>
        <source>Compare every step with the file of its name in a folder</source>
        <translation>将每个步骤与文件夹中的同名文件进行比较</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Kind of tolerance</source>
        <translation>容差类型</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>Comparison of each step, with its largest errors</source>
        <translation>各步骤的比较结果及最大误差</translation>
    </message>
    <message>
        <source>Not run since the project changed.</source>
        <translation>项目更改后尚未运行。</translation>
    </message>
    <message>
        <source>Not run. Choose above what to compare.</source>
        <translation>未运行。请在上方选择要比较的内容。</translation>
    </message>
    <message>
        <source>Not run. Select the item to compare first.</source>
        <translation>未运行。请先选择要比较的项。</translation>
    </message>
    <message>
        <source>Compare %1 Against</source>
        <translation>选择与 %1 比较的文件</translation>
    </message>
    <message>
        <source>Compare Against Saved Results</source>
        <translation>与已保存的结果比较</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Not run. The tolerance takes a number from 0 up.</source>
        <translation>未运行。容差应为不小于 0 的数值。</translation>
    </message>
    <message>
        <source>Not run to its end yet.</source>
        <translation>尚未运行完毕。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Not run. There is nothing to compare.</source>
        <translation>未运行。没有可比较的内容。</translation>
    </message>
    <message>
        <source>Passed: %1.</source>
        <translation>通过：%1。</translation>
    </message>
    <message>
        <source>Different: %1.</source>
        <translation>有差异：%1。</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>在容差内</translation>
    </message>
    <message>
        <source>different</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The worst is %1 in %2: %3 against %4.</source>
        <translation>差异最大的是 %1（%2）：%3 对 %4。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>注：%1。</translation>
    </message>
</context>
<context>
    <name>warpbench::DatasetFiles</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>重新链接 %1</translation>
    </message>
    <message>
        <source>Choose the Data for %1</source>
        <translation>为 %1 选择数据</translation>
    </message>
    <message>
        <source>Reload data</source>
        <translation>重新加载数据</translation>
    </message>
    <message>
        <source>Opened %1: %2</source>
        <translation>已打开 %1：%2</translation>
    </message>
</context>
<context>
    <name>warpbench::DeformHandles</name>
    <message>
        <source>Handles of the pivot and limits</source>
        <translation>轴心和界限的控制柄</translation>
    </message>
    <message>
        <source>Drag the pivot. Shift keeps it on the axis.</source>
        <translation>拖动轴心。按住 Shift 可使其保持在轴上。</translation>
    </message>
    <message>
        <source>Drag the limit along the axis.</source>
        <translation>沿轴拖动界限。</translation>
    </message>
</context>
<context>
    <name>warpbench::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;UDA</source>
        <translation>C&amp;UDA</translation>
    </message>
    <message>
        <source>&amp;CPU</source>
        <translation>&amp;CPU</translation>
    </message>
    <message>
        <source>Use CUDA-GL &amp;Interop</source>
        <translation>使用 CUDA-GL 互操作(&amp;I)</translation>
    </message>
    <message>
        <source>Device: %1</source>
        <translation>设备：%1</translation>
    </message>
    <message numerus="yes">
        <source>Device: CPU (%n thread(s))</source>
        <translation>
            <numerusform>设备：CPU（%n 个线程）</numerusform>
        </translation>
    </message>
    <message>
        <source>CUDA-GL interop</source>
        <translation>CUDA-GL 互操作</translation>
    </message>
    <message>
        <source>CUDA with host copy</source>
        <translation>CUDA（经主机复制）</translation>
    </message>
    <message>
        <source>Display: %1</source>
        <translation>显示：%1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>warpbench::DiskWatch</name>
    <message>
        <source>%1 is missing or cannot be read. Its steps are kept, and run once it is found.</source>
        <translation>%1 不存在或无法读取。其步骤均已保留，找到文件后即会运行。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Changed on disk: %1</source>
        <translation>磁盘上的文件已更改：%1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Its data stays until the project is closed.</source>
        <translation>%1 已被删除或移动。其数据将保留到项目关闭为止。</translation>
    </message>
</context>
<context>
    <name>warpbench::Document</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>更改 %2 的%1</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
</context>
<context>
    <name>warpbench::EditActions</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Disa&amp;ble</source>
        <translation>禁用(&amp;B)</translation>
    </message>
    <message>
        <source>A disabled step keeps its values, and hands on its input unchanged.</source>
        <translation>禁用的步骤会保留其参数值，并将输入原样向后传递。</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Insert into Chain</source>
        <translation>插入步骤链(&amp;I)</translation>
    </message>
    <message>
        <source>Makes the other steps that read this step&apos;s input read this step.</source>
        <translation>让读取此步骤输入的其他步骤改为读取此步骤。</translation>
    </message>
    <message>
        <source>Insert %1 into its chain</source>
        <translation>将 %1 插入步骤链</translation>
    </message>
    <message>
        <source>Run &amp;Earlier</source>
        <translation>提前运行(&amp;E)</translation>
    </message>
    <message>
        <source>Swaps this step with the one that it reads.</source>
        <translation>将此步骤与它所读取的步骤互换。</translation>
    </message>
    <message>
        <source>Run %1 earlier</source>
        <translation>提前运行 %1</translation>
    </message>
    <message>
        <source>Run La&amp;ter</source>
        <translation>推后运行(&amp;T)</translation>
    </message>
    <message>
        <source>Swaps this step with one that reads it.</source>
        <translation>将此步骤与读取它的步骤互换。</translation>
    </message>
    <message>
        <source>Run %1 later</source>
        <translation>推后运行 %1</translation>
    </message>
    <message>
        <source>Changes the order of the list, and no result.</source>
        <translation>只改变列表顺序，不影响任何结果。</translation>
    </message>
    <message>
        <source>Move U&amp;p in List</source>
        <translation>在列表中上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>Move Do&amp;wn in List</source>
        <translation>在列表中下移(&amp;W)</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>下移 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Disable %1</source>
        <translation>禁用 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Deleted %1, and with it the steps that needed it: %2. Undo brings them back.</source>
        <translation>已删除 %1 以及依赖它的步骤：%2。撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>warpbench::ExportActions</name>
    <message>
        <source>&amp;Export Selected Item…</source>
        <translation>导出所选项(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Timings…</source>
        <translation>导出耗时数据(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Perfetto T&amp;race…</source>
        <translation>导出 Perfetto 跟踪(&amp;R)…</translation>
    </message>
    <message>
        <source>Export &amp;Image of 3D View…</source>
        <translation>导出三维视图图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Export Image of &amp;Histogram…</source>
        <translation>导出直方图图像(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Image of Timin&amp;gs…</source>
        <translation>导出耗时图像(&amp;G)…</translation>
    </message>
    <message>
        <source>Export Image of S&amp;weep…</source>
        <translation>导出扫描图像(&amp;W)…</translation>
    </message>
    <message>
        <source>Select a dataset, or a step that has a result, to export it.</source>
        <translation>请选择要导出的数据集或已有结果的步骤。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>导出跟踪</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
</context>
<context>
    <name>warpbench::ExportDialog</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>将要写入的内容</translation>
    </message>
    <message>
        <source>Present size</source>
        <translation>当前尺寸</translation>
    </message>
    <message>
        <source>Twice as large</source>
        <translation>两倍尺寸</translation>
    </message>
    <message>
        <source>Four times as large</source>
        <translation>四倍尺寸</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>8K</source>
        <translation>8K</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 × %1 samples a pixel</source>
        <translation>每像素 %1 × %1 次采样</translation>
    </message>
    <message>
        <source>As in the view</source>
        <translation>与视图相同</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>S&amp;upersampling</source>
        <translation>超采样(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>It is ray traced with the samples that its step sets.</source>
        <translation>将按其步骤设置的采样数进行光线追踪。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Main view: %1</source>
        <translation>主视图：%1</translation>
    </message>
    <message>
        <source>Other view: %1</source>
        <translation>其他视图：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>变化的对象</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Turntable: the camera goes once round</source>
        <translation>转台：相机环绕一周</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>MP4 movie</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>运动(&amp;M)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来向</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>帧数(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>Frames &amp;a second</source>
        <translation>帧率(&amp;A)</translation>
    </message>
    <message>
        <source>Give two different values, or nothing will move.</source>
        <translation>请输入两个不同的值，否则画面不会变化。</translation>
    </message>
    <message>
        <source>MP4 has no transparency. Choose another background, or numbered PNGs.</source>
        <translation>MP4 不支持透明。请选择其他背景，或导出 PNG 序列。</translation>
    </message>
    <message>
        <source>A movie of %1 s.</source>
        <translation>时长 %1 秒的视频。</translation>
    </message>
    <message>
        <source>%1 files, numbered from 0001.</source>
        <translation>%1 个文件，从 0001 开始编号。</translation>
    </message>
</context>
<context>
    <name>warpbench::FileActions</name>
    <message>
        <source>Warpbench project</source>
        <translation>Warpbench 项目</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Slices or Bricks…</source>
        <translation>打开切片或数据块文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open with &amp;Preview…</source>
        <translation>预览并打开(&amp;P)…</translation>
    </message>
    <message>
        <source>Open with Preview</source>
        <translation>预览并打开</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;load Data</source>
        <translation>重新加载数据(&amp;L)</translation>
    </message>
    <message>
        <source>Replace Selected &amp;Data…</source>
        <translation>替换所选数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已打开 %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>是否保存对此项目的更改？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
</context>
<context>
    <name>warpbench::FrameTimeline</name>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Timeline of the last frame</source>
        <translation>上一帧的时间线</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Last frame: %1 ms</source>
        <translation>上一帧：%1 ms</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>%1 of %2: %3 ms</source>
        <translation>%2 的 %1：%3 ms</translation>
    </message>
</context>
<context>
    <name>warpbench::FreezeGuard</name>
    <message>
        <source>The GPU does not answer.</source>
        <translation>GPU 没有响应。</translation>
    </message>
</context>
<context>
    <name>warpbench::GpuNotice</name>
    <message>
        <source>Continue on the CPU</source>
        <translation>改用 CPU 继续</translation>
    </message>
    <message>
        <source>The GPU stopped working, and is back after a restart. The project is intact.</source>
        <translation>GPU 已停止工作，重启后即可恢复。项目完好无损。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. Ask for less, or use the CPU.</source>
        <translation>GPU 内存不足。请降低设置，或改用 CPU。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>warpbench::HistogramPanel</name>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Draw up to six columns on the same axes.</source>
        <translation>在同一坐标系中绘制最多六列。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Draw the counts on a logarithmic scale.</source>
        <translation>以对数刻度绘制计数。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove the selection that was dragged over the bins.</source>
        <translation>清除在分箱上拖出的选区。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Drag over bins to select their rows. In a heat map of rows, click one or scroll to zoom.</source>
        <translation>在分箱上拖动可选择对应的行。在按行显示的热力图中，可单击某一行或滚动缩放。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row </source>
        <translation>行 </translation>
    </message>
    <message>
        <source>Add a Histogram step to see its chart here.</source>
        <translation>添加“直方图”步骤后，图表将显示在这里。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Select Rows</source>
        <translation>选择行</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>清除选择</translation>
    </message>
</context>
<context>
    <name>warpbench::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside it, for those who cannot read the rest of the window.</extracomment>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Warpbench will be in %1 when it next starts.</source>
        <translation>Warpbench 下次启动时将使用的语言：%1。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>warpbench::MainWindow</name>
    <message>
        <source>The GPU stopped working and froze the window, so Warpbench restarted on the CPU. %1</source>
        <translation>GPU 停止工作并使窗口失去响应，因此 Warpbench 已改用 CPU 重新启动。%1</translation>
    </message>
    <message>
        <source>A GPU workbench for meshes, volumes and tables.</source>
        <translation>面向网格、体数据和表格的 GPU 工作台。</translation>
    </message>
    <message>
        <source>Where kernels run.</source>
        <translation>运行核函数的设备。</translation>
    </message>
    <message>
        <source>Data or a project to open.</source>
        <translation>要打开的数据或项目。</translation>
    </message>
    <message>
        <source>Cancelled: %1</source>
        <translation>已取消：%1</translation>
    </message>
    <message>
        <source>%1[*] — Warpbench</source>
        <translation>%1[*] — Warpbench</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The window closes when the work in the status bar is done or cancelled.</source>
        <translation>状态栏中的任务完成或取消后，窗口即会关闭。</translation>
    </message>
</context>
<context>
    <name>warpbench::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>3D View</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Warpbench</source>
        <translation>关于 Warpbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Warpbench</source>
        <translation>关于 Warpbench</translation>
    </message>
    <message>
        <source>Warpbench %1, a GPU workbench for meshes, volumes and tables.</source>
        <translation>Warpbench %1，面向网格、体数据和表格的 GPU 工作台。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>warpbench::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>warpbench::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>warpbench::Panels</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;New 3D View</source>
        <translation>新建三维视图(&amp;N)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>warpbench::ParameterForm</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
</context>
<context>
    <name>warpbench::ParameterPanel</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Open a mesh, volume or table, or drop one on this window.</source>
        <translation>打开网格、体数据或表格，或将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Size: %L1 × %L2 × %L3</source>
        <translation>尺寸：%L1 × %L2 × %L3</translation>
    </message>
    <message>
        <source>Spacing: %L1 × %L2 × %L3</source>
        <translation>间距：%L1 × %L2 × %L3</translation>
    </message>
    <message>
        <source>Values: %L1 to %L2 (%3)</source>
        <translation>数值：%L1 至 %L2（%3）</translation>
    </message>
    <message>
        <source>Read Options…</source>
        <translation>读取选项…</translation>
    </message>
    <message>
        <source>Add a step from the toolbar to work on it.</source>
        <translation>从工具栏添加步骤来处理它。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Change the input of %1</source>
        <translation>更改 %1 的输入</translation>
    </message>
</context>
<context>
    <name>warpbench::PickCard</name>
    <message>
        <source>Values of what was clicked</source>
        <translation>所点击对象的值</translation>
    </message>
    <message>
        <source>Voxel (%1)</source>
        <translation>体素 (%1)</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Voxel (%1) at (%2) has the colour (%3)</source>
        <translation>体素 (%1) 位于 (%2)，颜色为 (%3)</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>More in Messages</source>
        <translation>更多内容见“消息”</translation>
    </message>
</context>
<context>
    <name>warpbench::PictureExports</name>
    <message>
        <source>Show something in the 3D view first, to export its picture.</source>
        <translation>请先在三维视图中显示内容，再导出其图像。</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>导出图像</translation>
    </message>
    <message>
        <source>To repeat this export, save the project and run: %1</source>
        <translation>要重复此次导出，请保存项目并运行：%1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported the frames from %1 to %2</source>
        <translation>已导出从 %1 到 %2 的各帧</translation>
    </message>
    <message>
        <source>%1 exists already. Replace the frames of this name?</source>
        <translation>%1 已存在。是否替换同名的各帧？</translation>
    </message>
    <message>
        <source>Open a project or a file first, to export its report.</source>
        <translation>请先打开项目或文件，再导出报告。</translation>
    </message>
    <message>
        <source>Export Report Into</source>
        <translation>将报告导出到</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
</context>
<context>
    <name>warpbench::ProjectPanel</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未加载</translation>
    </message>
    <message>
        <source>select to render</source>
        <translation>选中后渲染</translation>
    </message>
    <message>
        <source>Pin to keep it in the 3D view</source>
        <translation>固定后将始终显示在三维视图中</translation>
    </message>
</context>
<context>
    <name>warpbench::ReadOptionsDialog</name>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s), %L1 numeric</source>
        <translation>
            <numerusform>%Ln 列，其中 %L1 列为数值</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>warpbench::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>warpbench::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>The graphics driver was reset. The view is drawn anew, and nothing is lost.</source>
        <translation>图形驱动程序已重置。视图已重新绘制，没有丢失任何内容。</translation>
    </message>
</context>
<context>
    <name>warpbench::StartScreen</name>
    <message>
        <source>Open a mesh, point cloud, volume, table or project, or drop one on this window.</source>
        <translation>打开网格、点云、体数据、表格或项目，或将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>打开过的文件会列在这里。</translation>
    </message>
</context>
<context>
    <name>warpbench::StepActions</name>
    <message>
        <source>&amp;Add Step</source>
        <translation>添加步骤(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Make Data</source>
        <translation>生成数据(&amp;M)</translation>
    </message>
    <message>
        <source>For &amp;Other Data</source>
        <translation>适用于其他数据(&amp;O)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
</context>
<context>
    <name>warpbench::SweepPanel</name>
    <message>
        <source>Setting to vary</source>
        <translation>要扫描的设置</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>预热次数</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>计时次数</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>要绘制的量</translation>
    </message>
    <message>
        <source>State of the sweep</source>
        <translation>扫描状态</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Run Sweep</source>
        <translation>运行扫描</translation>
    </message>
    <message>
        <source>Chart of the sweep</source>
        <translation>扫描图表</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>耗时中位数</translation>
    </message>
    <message>
        <source>Values are a list (1,2,3) or a range: 0:90:15 in steps, 32:1024:x2 in factors, 0:90/4 by count.</source>
        <translation>取值可以是列表（1,2,3）或范围：0:90:15 按步长，32:1024:x2 按倍数，0:90/4 按个数。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Add a step first.</source>
        <translation>请先添加步骤。</translation>
    </message>
    <message>
        <source>Sweeping %1</source>
        <translation>正在扫描 %1</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>The fastest on %1 is %2, with %3 ms of kernels.</source>
        <translation>在 %1 上最快的是 %2，核函数耗时 %3 ms。</translation>
    </message>
    <message>
        <source>Export Sweep</source>
        <translation>导出扫描结果</translation>
    </message>
</context>
<context>
    <name>warpbench::TablePanel</name>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Show the attributes of the faces.</source>
        <translation>显示面的属性。</translation>
    </message>
    <message>
        <source>Export Rows…</source>
        <translation>导出行…</translation>
    </message>
    <message>
        <source>Write the selected rows to a file.</source>
        <translation>将所选的行写入文件。</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格显示的内容</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>所选行</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>%L1 of %L2 rows selected</source>
        <translation>已选择 %L1 行，共 %L2 行</translation>
    </message>
    <message>
        <source>Infinite values count as missing.</source>
        <translation>无穷大计为缺失值。</translation>
    </message>
    <message>
        <source>All rows are shown. Drag over a histogram to select some.</source>
        <translation>当前显示所有行。在直方图上拖动可选择其中一部分。</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows</source>
        <translation>前 %L1 行，共 %L2 行</translation>
    </message>
    <message>
        <source>Rows: %L1, columns: %L2</source>
        <translation>%L1 行，%L2 列</translation>
    </message>
</context>
<context>
    <name>warpbench::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>warpbench::TimingsPanel</name>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>95%</source>
        <translation>95%</translation>
    </message>
    <message>
        <source>Of limit</source>
        <translation>占上限</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>M items/s</source>
        <translation>百万项/秒</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Timed by</source>
        <translation>计时方式</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Chart of kernel times</source>
        <translation>核函数耗时图表</translation>
    </message>
    <message>
        <source>Kernel times in milliseconds</source>
        <translation>核函数耗时（毫秒）</translation>
    </message>
    <message>
        <source>The 95th percentile of the last 256 runs, in milliseconds.</source>
        <translation>最近 256 次运行的第 95 百分位数，单位为毫秒。</translation>
    </message>
    <message>
        <source>Bytes read and written, as a share of what a plain copy moves in the same time.</source>
        <translation>读写的字节数，占相同时间内单纯复制所能传输字节数的比例。</translation>
    </message>
    <message>
        <source>%1 of %2 in use. A copy moves %3 GB/s.</source>
        <translation>已用 %1，共 %2。复制速度为 %3 GB/s。</translation>
    </message>
    <message>
        <source>%1 of %2 in use.</source>
        <translation>已用 %1，共 %2。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>Milliseconds in %1, timed by %2.</source>
        <translation>在 %1 中所用的毫秒数，计时方式：%2。</translation>
    </message>
    <message>
        <source>Its bytes are the size of its arrays, which it may read only in part or more than once.</source>
        <translation>其字节数按数组大小计算，而数组可能只被读取一部分，也可能被多次读取。</translation>
    </message>
</context>
<context>
    <name>warpbench::TraceSwitch</name>
    <message>
        <source>Ray Traced</source>
        <translation>光线追踪</translation>
    </message>
    <message>
        <source>Add a ray-traced picture</source>
        <translation>添加光线追踪图像</translation>
    </message>
</context>
<context>
    <name>warpbench::ValueEditor</name>
    <message>
        <source>all numeric</source>
        <translation>所有数值列</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择一列</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>选取颜色</translation>
    </message>
</context>
<context>
    <name>warpbench::ViewBar</name>
    <message>
        <source>3D View</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交投影</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>剖切面</translation>
    </message>
    <message>
        <source>No cut</source>
        <translation>不剖切</translation>
    </message>
    <message>
        <source>Cut across x</source>
        <translation>垂直于 x 剖切</translation>
    </message>
    <message>
        <source>Cut across y</source>
        <translation>垂直于 y 剖切</translation>
    </message>
    <message>
        <source>Cut across z</source>
        <translation>垂直于 z 剖切</translation>
    </message>
    <message>
        <source>Position of the cut</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边线</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Scale Bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Standard Views</source>
        <translation>标准视角</translation>
    </message>
    <message>
        <source>From +%1</source>
        <translation>从 +%1 看</translation>
    </message>
    <message>
        <source>From −%1</source>
        <translation>从 −%1 看</translation>
    </message>
    <message>
        <source>Three-Quarter</source>
        <translation>斜视角</translation>
    </message>
    <message>
        <source>%1 Is Up</source>
        <translation>%1 轴向上</translation>
    </message>
</context>
<context>
    <name>warpbench::ViewDock</name>
    <message>
        <source>3D View %1</source>
        <translation>三维视图 %1</translation>
    </message>
    <message>
        <source>Item in this view</source>
        <translation>此视图中显示的项</translation>
    </message>
    <message>
        <source>Choose an item</source>
        <translation>选择一项</translation>
    </message>
</context>
</TS>
