<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Document</name>
    <message>
        <source>Undo had no room to keep %1. Reload Data reads it again.</source>
        <translation>復原記錄沒有空間保留 %1。「重新載入資料」可再次讀取它。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto 追蹤記錄</translation>
    </message>
    <message>
        <source>{}: a project&apos;s name must end in .json</source>
        <translation>{}：專案的檔名必須以 .json 結尾</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>記憶體不足</translation>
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
        <translation>{}（大於 0 且不超過 {}）</translation>
    </message>
    <message>
        <source>{} above 0</source>
        <translation>{}（大於 0）</translation>
    </message>
    <message>
        <source>{} up to {}</source>
        <translation>{}（不超過 {}）</translation>
    </message>
    <message>
        <source>{} from {} to {}</source>
        <translation>{}（{} 到 {}）</translation>
    </message>
    <message>
        <source>{} from {} up</source>
        <translation>{}（不小於 {}）</translation>
    </message>
    <message>
        <source>{} takes {}, not &apos;{}&apos;</source>
        <translation>{} 的值應為：{}；不能是「{}」</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整數</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>{} whole numbers</source>
        <translation>{} 個整數</translation>
    </message>
    <message>
        <source>{} numbers</source>
        <translation>{} 個數值</translation>
    </message>
    <message>
        <source>{} with commas between</source>
        <translation>{}，以逗號分隔</translation>
    </message>
    <message>
        <source>{}, or {}</source>
        <translation>{}，或 {}</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;</source>
        <translation>沒有名為「{1}」的{0}</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; did you mean &apos;{}&apos;?</source>
        <translation>沒有名為「{1}」的{0}；您是指「{2}」嗎？</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; the choices are {}</source>
        <translation>沒有名為「{1}」的{0}；可用的有 {2}</translation>
    </message>
    <message>
        <source>there is no {} &apos;{}&apos;; the choices are {} and more</source>
        <translation>沒有名為「{1}」的{0}；可用的有 {2} 等</translation>
    </message>
    <message>
        <source>{}: it is too large to compute with</source>
        <translation>{}：數值過大，無法計算</translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds text, not numbers</source>
        <translation>「{}」的內容是文字，不是數值</translation>
    </message>
    <message>
        <source>limits: the first must not be above the second</source>
        <translation>界限：第一個值不可大於第二個值</translation>
    </message>
    <message>
        <source>this makes {:.3g} triangles or more, and memory holds about {:.3g}; use fewer levels or a longer edge-length</source>
        <translation>這會產生至少 {:.3g} 個三角形，但記憶體只容得下約 {:.3g} 個；請減少層級數或加大邊長</translation>
    </message>
    <message>
        <source>the scale and translation carry the data beyond 1e30</source>
        <translation>縮放與平移會使資料超出 1e30</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a device: a card is cuda:0, cuda:1 and so on</source>
        <translation>「{}」不是裝置：顯示卡應寫成 cuda:0、cuda:1 等</translation>
    </message>
    <message>
        <source>there is no {}, because {} is &apos;{}&apos;</source>
        <translation>沒有 {}，因為 {} 的值是「{}」</translation>
    </message>
    <message>
        <source>the work is too large for one launch</source>
        <translation>工作量過大，無法在單次啟動中完成</translation>
    </message>
    <message>
        <source>CUDA failed ({}): {}</source>
        <translation>CUDA 發生錯誤（{}）：{}</translation>
    </message>
    <message>
        <source>CUDA is not available: {}</source>
        <translation>無法使用 CUDA：{}</translation>
    </message>
    <message>
        <source>no NVIDIA driver was found</source>
        <translation>找不到 NVIDIA 驅動程式</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old; version 580 or later is needed</source>
        <translation>NVIDIA 驅動程式太舊；需要 580 或更新的版本</translation>
    </message>
    <message>
        <source>{} is older than compute capability 7.5</source>
        <translation>{} 的運算能力低於 7.5</translation>
    </message>
    <message>
        <source>block-size takes a power of two from 32 to 1024, not {}</source>
        <translation>block-size 應為 32 到 1024 之間的 2 的次方，不能是 {}</translation>
    </message>
    <message>
        <source>device</source>
        <translation>裝置</translation>
    </message>
    <message>
        <source>CUDA is not available: this build has it switched off</source>
        <translation>無法使用 CUDA：此版本建置時未啟用 CUDA</translation>
    </message>
    <message>
        <source>column &apos;{}&apos; holds text, not numbers</source>
        <translation>「{}」欄的內容是文字，不是數值</translation>
    </message>
    <message>
        <source>the table has no numeric column</source>
        <translation>表格中沒有數值欄</translation>
    </message>
    <message>
        <source>the weight &apos;{}&apos; is infinite in row {}</source>
        <translation>權重「{}」在第 {} 列為無限大</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>count</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>cumulative</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>cumulative_share</source>
        <translation>累積比例</translation>
    </message>
    <message>
        <source>{0}min ({1}) is above {0}max ({2})</source>
        <translation>{0}min（{1}）大於 {0}max（{2}）</translation>
    </message>
    <message>
        <source>{}{} must be above 0 for log spacing, not {}</source>
        <translation>使用對數間距時，{}{} 必須大於 0，不能是 {}</translation>
    </message>
    <message>
        <source>the range {} to {} is too wide to divide; set min and max</source>
        <translation>範圍 {} 到 {} 太寬，無法分組；請設定最小值與最大值</translation>
    </message>
    <message>
        <source>a joint histogram takes two columns, not {}; name them in columns</source>
        <translation>聯合直方圖需要兩欄，而非 {} 欄；請在「欄位」中指定</translation>
    </message>
    <message>
        <source>a joint histogram takes up to {} bins a side, not {}</source>
        <translation>聯合直方圖每邊最多 {} 組，不能是 {} 組</translation>
    </message>
    <message>
        <source>a joint histogram has no cumulative form</source>
        <translation>聯合直方圖沒有累積形式</translation>
    </message>
    <message>
        <source>the file cannot be written: {}</source>
        <translation>無法寫入檔案：{}</translation>
    </message>
    <message>
        <source>the file cannot be written: there is no folder {}</source>
        <translation>無法寫入檔案：資料夾 {} 不存在</translation>
    </message>
    <message>
        <source>the file cannot be written: a folder or a device has this name</source>
        <translation>無法寫入檔案：已有同名的資料夾或裝置</translation>
    </message>
    <message>
        <source>{} (the file ends at offset {})</source>
        <translation>{}（檔案結束於位移 {}）</translation>
    </message>
    <message>
        <source>this kind of file is not supported; the extensions that can be opened are {}</source>
        <translation>不支援這種檔案；可開啟的副檔名有 {}</translation>
    </message>
    <message>
        <source>{} cannot be written with this extension; use one of {}</source>
        <translation>{}無法以此副檔名儲存；請改用下列其中一種：{}</translation>
    </message>
    <message>
        <source>the header promises {} × {} pixels, more than the file holds; it is truncated</source>
        <translation>檔頭宣告有 {} × {} 個像素，超過實際內容；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the picture has neither R, G and B channels nor a plain Y</source>
        <translation>圖片既沒有 R、G、B 色版，也沒有單獨的 Y 色版</translation>
    </message>
    <message>
        <source>the picture has no pixels</source>
        <translation>圖片沒有像素</translation>
    </message>
    <message>
        <source>the picture cannot be encoded: {}</source>
        <translation>無法編碼圖片：{}</translation>
    </message>
    <message>
        <source>the picture is damaged, truncated or of an unknown kind</source>
        <translation>圖片已損毀、遭到截斷或類型不明</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>檔案不存在</translation>
    </message>
    <message>
        <source>it is not a local file</source>
        <translation>不是本機檔案</translation>
    </message>
    <message>
        <source>the texture &apos;{}&apos; was not read: {}</source>
        <translation>未能讀取貼圖「{}」：{}</translation>
    </message>
    <message>
        <source>the picture has only 8 bits for each channel, so the other 8 add nothing</source>
        <translation>圖片每個色版只有 8 位元，多出的 8 位元不含任何資訊</translation>
    </message>
    <message>
        <source>JPEG has no transparency, so the picture was laid over white</source>
        <translation>JPEG 不支援透明，圖片已疊在白色背景上</translation>
    </message>
    <message>
        <source>the file ends inside a row of pixels; it is truncated</source>
        <translation>檔案在一列像素的中途結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>a run of pixels does not fit its row; the file is damaged</source>
        <translation>一段連續像素超出所在的列；檔案已損毀</translation>
    </message>
    <message>
        <source>the file does not start with &apos;#?&apos;, so it is no Radiance picture, and no .img file lies beside it</source>
        <translation>檔案不是以「#?」開頭，因此不是 Radiance 圖片，同一資料夾中也沒有對應的 .img 檔</translation>
    </message>
    <message>
        <source>{} is not supported</source>
        <translation>不支援 {}</translation>
    </message>
    <message>
        <source>the size should read like &apos;-Y 512 +X 1024&apos;</source>
        <translation>尺寸應寫成「-Y 512 +X 1024」的形式</translation>
    </message>
    <message>
        <source>there are {} {}, and a mesh can have at most {}</source>
        <translation>共有 {} 個{}，但網格最多只能有 {} 個</translation>
    </message>
    <message>
        <source>{} index {} is out of range; the file has {}, counted from {}</source>
        <translation>{}索引 {} 超出範圍；檔案中共有 {} 個，從 {} 開始編號</translation>
    </message>
    <message>
        <source>the file holds no vertices</source>
        <translation>檔案中沒有頂點</translation>
    </message>
    <message>
        <source>vertex colours</source>
        <translation>頂點色彩</translation>
    </message>
    <message>
        <source>face colours</source>
        <translation>面色彩</translation>
    </message>
    <message>
        <source>vertex attributes</source>
        <translation>頂點屬性</translation>
    </message>
    <message>
        <source>face attributes</source>
        <translation>面屬性</translation>
    </message>
    <message>
        <source>texture coordinates</source>
        <translation>貼圖座標</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>貼圖</translation>
    </message>
    <message>
        <source>normals at hard edges</source>
        <translation>硬邊上的法線</translation>
    </message>
    <message>
        <source>this format has no place for the mesh&apos;s {}</source>
        <translation>此格式無法儲存網格的{}</translation>
    </message>
    <message>
        <source>corners</source>
        <translation>面角點</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>faces with fewer than three corners were left out: {}</source>
        <translation>已略過角點少於三個的面：{} 個</translation>
    </message>
    <message>
        <source>glTF has only float32, so the positions were rounded</source>
        <translation>glTF 只支援 float32，位置已經過捨入</translation>
    </message>
    <message>
        <source>GLB holds at most 4 GiB; use .ply or .vtp</source>
        <translation>GLB 的上限是 4 GiB；請改用 .ply 或 .vtp</translation>
    </message>
    <message>
        <source>there are no points, and glTF cannot hold an empty mesh</source>
        <translation>沒有任何點，而 glTF 無法儲存空的網格</translation>
    </message>
    <message>
        <source>the material file &apos;{}&apos; is missing, so &apos;{}&apos; was used</source>
        <translation>找不到材質檔「{}」，已改用「{}」</translation>
    </message>
    <message>
        <source>the material file &apos;{}&apos; was not read: {}</source>
        <translation>未能讀取材質檔「{}」：{}</translation>
    </message>
    <message>
        <source>no material file defines {}</source>
        <translation>沒有任何材質檔定義 {}</translation>
    </message>
    <message>
        <source>vertex index 0 is out of range; OBJ counts from 1</source>
        <translation>頂點索引 0 超出範圍；OBJ 從 1 開始編號</translation>
    </message>
    <message>
        <source>index {} is out of range</source>
        <translation>索引 {} 超出範圍</translation>
    </message>
    <message>
        <source>an index of a face ends in {}</source>
        <translation>某個面的索引以 {} 結尾</translation>
    </message>
    <message>
        <source>the file ends inside a face; it is truncated</source>
        <translation>檔案在一個面的中途結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>texture coordinate</source>
        <translation>貼圖座標</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>its lines and curves were left out</source>
        <translation>已略過其中的線段與曲線</translation>
    </message>
    <message>
        <source>{} index {} is out of range; it reaches back before the first</source>
        <translation>{}索引 {} 超出範圍；它指到了第一個之前的位置</translation>
    </message>
    <message>
        <source>its faces refer to {}s, but it has none</source>
        <translation>其中的面參照了{}，但檔案中沒有這類資料</translation>
    </message>
    <message>
        <source>the header promises {} vertices and {} faces, more than the file holds; it is truncated</source>
        <translation>檔頭宣告有 {} 個頂點與 {} 個面，超過實際內容；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the file does not start with &apos;OFF&apos;, so it is not a three-dimensional OFF file</source>
        <translation>檔案不是以「OFF」開頭，因此不是三維 OFF 檔</translation>
    </message>
    <message>
        <source>binary OFF is not supported; save the file as text</source>
        <translation>不支援二進位 OFF；請將檔案存成文字格式</translation>
    </message>
    <message>
        <source>the file ends after {} of the {} {}; it is truncated</source>
        <translation>應有 {1} 個{2}，但檔案在第 {0} 個之後就結束了；檔案遭到截斷</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>{} is not a PLY type</source>
        <translation>{} 不是 PLY 的資料型別</translation>
    </message>
    <message>
        <source>the header promises {} {} elements, more than the file holds; it is truncated</source>
        <translation>檔頭宣告有 {} 個 {} 元素，超過實際內容；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the file does not start with &apos;ply&apos;, so it is not a PLY file</source>
        <translation>檔案不是以「ply」開頭，因此不是 PLY 檔</translation>
    </message>
    <message>
        <source>the file ends before &apos;end_header&apos;; it is truncated</source>
        <translation>檔案在「end_header」之前就結束了；檔案遭到截斷</translation>
    </message>
    <message>
        <source>a property comes before any element</source>
        <translation>有屬性出現在所有元素之前</translation>
    </message>
    <message>
        <source>the header&apos;s format is {}, which is not one of PLY&apos;s</source>
        <translation>檔頭中的格式是 {}，這不是 PLY 的格式</translation>
    </message>
    <message>
        <source>the {} elements were left out</source>
        <translation>已略過 {} 元素</translation>
    </message>
    <message>
        <source>the header gives the vertices no property &apos;{}&apos;</source>
        <translation>檔頭沒有為頂點宣告屬性「{}」</translation>
    </message>
    <message>
        <source>the list property {} was left out</source>
        <translation>已略過清單屬性 {}</translation>
    </message>
    <message>
        <source>the faces&apos; properties were left out, because not every triangle has them</source>
        <translation>並非每個三角形都有面屬性，因此已將其略過</translation>
    </message>
    <message>
        <source>a coordinate is too large</source>
        <translation>有座標過大</translation>
    </message>
    <message>
        <source>a coordinate is not finite</source>
        <translation>有座標不是有限值</translation>
    </message>
    <message>
        <source>{} is not a value of the type {}</source>
        <translation>{} 不是 {} 型別的值</translation>
    </message>
    <message>
        <source>the file ends after {} of the {} {} elements; it is truncated</source>
        <translation>應有 {1} 個 {2} 元素，但檔案在第 {0} 個之後就結束了；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the file is truncated, damaged or incomplete: {}</source>
        <translation>檔案遭到截斷、已損毀或不完整：{}</translation>
    </message>
    <message>
        <source>the embedded texture {} was not read: {}</source>
        <translation>未能讀取內嵌貼圖 {}：{}</translation>
    </message>
    <message>
        <source>vertex {} of {} has a coordinate that is not finite</source>
        <translation>{1} 的頂點 {0} 有座標不是有限值</translation>
    </message>
    <message>
        <source>its vertex colours were left out, because they would hide its textures</source>
        <translation>頂點色彩會蓋住貼圖，因此已將其略過</translation>
    </message>
    <message>
        <source>a facet has {} vertices instead of 3</source>
        <translation>某個三角面有 {} 個頂點，而非 3 個</translation>
    </message>
    <message>
        <source>the file ends inside a facet; it is truncated</source>
        <translation>檔案在一個三角面的中途結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the file ends with no &apos;endsolid&apos;; it is truncated</source>
        <translation>檔案結尾沒有「endsolid」；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the file ends inside the header; it is truncated, or is not STL</source>
        <translation>檔案在檔頭的中途結束；檔案遭到截斷，或者不是 STL</translation>
    </message>
    <message>
        <source>the header promises {} triangles but the file holds {}; it is truncated</source>
        <translation>檔頭宣告有 {} 個三角形，實際上只有 {} 個；檔案遭到截斷</translation>
    </message>
    <message>
        <source>{} bytes after the last of the header&apos;s {} triangles were left out</source>
        <translation>檔頭宣告的 {1} 個三角形之後還有 {0} 位元組，已略過</translation>
    </message>
    <message>
        <source>STL holds only triangles, and this is a point cloud; use .ply, .obj, .glb or .vtp</source>
        <translation>STL 只能儲存三角形，但這是點雲；請改用 .ply、.obj、.glb 或 .vtp</translation>
    </message>
    <message>
        <source>the key &apos;{}&apos; is given twice</source>
        <translation>索引鍵「{}」重複出現</translation>
    </message>
    <message>
        <source>an object in braces is expected, not this {}</source>
        <translation>此處應為以大括號括住的物件，而非 {}</translation>
    </message>
    <message>
        <source>{}: a list in square brackets is expected, not this {}</source>
        <translation>{}：此處應為以方括號括住的清單，而非 {}</translation>
    </message>
    <message>
        <source>key</source>
        <translation>索引鍵</translation>
    </message>
    <message>
        <source>{} must be x, y or z, not &apos;{}&apos;</source>
        <translation>{} 必須是 x、y 或 z，不能是「{}」</translation>
    </message>
    <message>
        <source>the focus must differ from the position, and up must not lie along the line between them</source>
        <translation>focus 不可與 position 相同，up 也不可與兩者的連線平行</translation>
    </message>
    <message>
        <source>field-of-view must lie between 0 and 180 degrees</source>
        <translation>field-of-view 必須介於 0 到 180 度之間</translation>
    </message>
    <message>
        <source>share must lie from 0 to 1</source>
        <translation>share 必須介於 0 到 1 之間</translation>
    </message>
    <message>
        <source>dataset or step</source>
        <translation>資料集或步驟</translation>
    </message>
    <message>
        <source>it is not a Warpbench project: it lacks &quot;format&quot;: &quot;{}&quot;</source>
        <translation>這不是 Warpbench 專案：缺少 &quot;format&quot;: &quot;{}&quot;</translation>
    </message>
    <message>
        <source>its format version is {}, and this release of Warpbench reads version {}</source>
        <translation>其格式版本是 {}，但這一版的 Warpbench 只能讀取版本 {}</translation>
    </message>
    <message>
        <source>it was saved by the newer Warpbench {}, and this is {}; update to open it ({})</source>
        <translation>它是由較新的 Warpbench {} 儲存的，而目前的版本是 {}；請更新後再開啟（{}）</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>不是一般檔案</translation>
    </message>
    <message>
        <source>the file cannot be opened: {}</source>
        <translation>無法開啟檔案：{}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>the file cannot be read: {}</source>
        <translation>無法讀取檔案：{}</translation>
    </message>
    <message>
        <source>there is no encoding &apos;{}&apos;; try UTF-8, windows-1252 or GB18030</source>
        <translation>沒有名為「{}」的編碼；請試試 UTF-8、windows-1252 或 GB18030</translation>
    </message>
    <message>
        <source>{}; the CPU is used instead</source>
        <translation>{}；已改用 CPU</translation>
    </message>
    <message>
        <source>the GPU has no room for another {} MB; {} of its {} MB are free</source>
        <translation>GPU 無法再容納 {} MB；可用 {} MB，共 {} MB</translation>
    </message>
    <message>
        <source>the GPU stopped working, and is back once Warpbench is restarted</source>
        <translation>GPU 已停止運作，重新啟動 Warpbench 後即可恢復</translation>
    </message>
    <message>
        <source>{} has no memory pools</source>
        <translation>{} 不支援記憶體集區</translation>
    </message>
    <message>
        <source>the file changed, or its disk failed, while it was being read; try again</source>
        <translation>讀取期間檔案已變更或磁碟發生故障；請再試一次</translation>
    </message>
    <message>
        <source>the text is not valid {}; set `encoding` to the one that it was saved in</source>
        <translation>文字不是有效的 {}；請將「編碼」設為存檔時所用的編碼</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>第 {} 行：{}</translation>
    </message>
    <message>
        <source>offset {}: {}</source>
        <translation>位移 {}：{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos;</source>
        <translation>「{}」</translation>
    </message>
    <message>
        <source>there is no such file in {}</source>
        <translation>{} 中沒有這個檔案</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>沒有這個檔案</translation>
    </message>
    <message>
        <source>the coordinate {} is too large</source>
        <translation>座標 {} 過大</translation>
    </message>
    <message>
        <source>the coordinate {} is not finite</source>
        <translation>座標 {} 不是有限值</translation>
    </message>
    <message>
        <source>the file ends where a number should be; it is truncated</source>
        <translation>檔案在應有數值的位置就結束了；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the line ends where a number should be</source>
        <translation>這一行在應有數值的位置就結束了</translation>
    </message>
    <message>
        <source>{} is not a whole number in the range allowed here</source>
        <translation>{} 不是此處允許範圍內的整數</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <translation>{} 不是數值</translation>
    </message>
    <message>
        <source>{} bytes should follow but only {} compressed ones do; the file is truncated</source>
        <translation>後面應有 {} 位元組，實際上只有 {} 位元組的壓縮資料；檔案遭到截斷</translation>
    </message>
    <message>
        <source>{} bytes should follow but only {} do; the file is truncated</source>
        <translation>後面應有 {} 位元組，實際上只有 {} 位元組；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the compressed data ends early; the file is truncated</source>
        <translation>壓縮資料提早結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>壓縮資料已損毀</translation>
    </message>
    <message>
        <source>the header gives a size of zero</source>
        <translation>檔頭所記的尺寸為零</translation>
    </message>
    <message>
        <source>the header gives sizes that no file can hold</source>
        <translation>檔頭所記的尺寸大到任何檔案都容納不下</translation>
    </message>
    <message>
        <source>this format has no place for the text of {}</source>
        <translation>此格式無法儲存 {} 中的文字</translation>
    </message>
    <message>
        <source>the largest numbers of &apos;{}&apos; were rounded to float64</source>
        <translation>「{}」中最大的那些數已捨入為 float64</translation>
    </message>
    <message>
        <source>line {}: the commas were read as decimal marks of one column; set `delimiter` to comma if there are two</source>
        <translation>第 {} 行：逗號已視為單欄資料的小數點；若實際上有兩欄，請將「分隔符號」設為「逗號」</translation>
    </message>
    <message>
        <source>{} may be {} or {}; set `decimal` to point or comma</source>
        <translation>{} 可能是 {}，也可能是 {}；請將「小數點」設為「點」或「逗號」</translation>
    </message>
    <message>
        <source>line {}: the totals or notes under the table were left out</source>
        <translation>第 {} 行：已略過表格下方的合計或附註</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text; set `encoding` to the one that the file was saved in, such as windows-1252, GB18030 or UTF-16LE</source>
        <translation>{} 不是 UTF-8 文字；請將「編碼」設為存檔時所用的編碼，例如 windows-1252、GB18030 或 UTF-16LE</translation>
    </message>
    <message>
        <source>the file holds no table</source>
        <translation>檔案中沒有表格</translation>
    </message>
    <message>
        <source>these numbers were taken for the columns&apos; names; set `header` to no if they are data</source>
        <translation>這些數字已視為欄位名稱；若它們是資料，請將「標題列」設為「否」</translation>
    </message>
    <message>
        <source>this row of units was left out</source>
        <translation>已略過這一列單位</translation>
    </message>
    <message>
        <source>this line was taken for a title; set `skip-lines` and `header` if it is part of the table</source>
        <translation>這一行已視為標題；若它是表格的一部分，請設定「略過行數」與「標題列」</translation>
    </message>
    <message>
        <source>the file ends inside a row; it is truncated</source>
        <translation>檔案在一列的中途結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>line {}: this row has fewer than {} fields, so its last cells are missing; rows like it: {}</source>
        <translation>第 {} 行：這一列不足 {} 個欄位，最後幾格視為缺漏；這樣的列共有 {} 列</translation>
    </message>
    <message>
        <source>line {}: {} is not a number, so column {} ({}) was read as text</source>
        <translation>第 {} 行：{} 不是數值，因此第 {} 欄（{}）已當成文字讀取</translation>
    </message>
    <message>
        <source>a quote opens here and never closes; the file may be truncated</source>
        <translation>此處的引號沒有結尾；檔案可能遭到截斷</translation>
    </message>
    <message>
        <source>this row has {} fields but the table has {} columns; put quotes round a field that holds the delimiter, or set `delimiter` or `skip-lines`</source>
        <translation>這一列有 {} 個欄位，但表格有 {} 欄；請為含分隔符號的欄位加上引號，或設定「分隔符號」或「略過行數」</translation>
    </message>
    <message>
        <source>the type {} is not supported; save numbers or fixed-width text</source>
        <translation>不支援型別 {}；請存成數值或固定寬度的文字</translation>
    </message>
    <message>
        <source>offset 0: the file does not start as an NPY file does</source>
        <translation>位移 0：檔案開頭不符合 NPY 格式</translation>
    </message>
    <message>
        <source>the file ends inside its header; it is truncated</source>
        <translation>檔案在檔頭的中途結束；檔案遭到截斷</translation>
    </message>
    <message>
        <source>the header gives no type or no shape</source>
        <translation>檔頭缺少型別或形狀</translation>
    </message>
    <message>
        <source>the array is empty</source>
        <translation>陣列是空的</translation>
    </message>
    <message>
        <source>the header promises {} values but the file holds {}; it is truncated</source>
        <translation>檔頭宣告有 {} 個值，實際上只有 {} 個；檔案遭到截斷</translation>
    </message>
    <message>
        <source>an array of this type with {} axes is neither a table nor a volume</source>
        <translation>此型別的 {} 維陣列既不是表格，也不是體積資料</translation>
    </message>
    <message>
        <source>the table has no columns</source>
        <translation>表格沒有任何欄位</translation>
    </message>
    <message>
        <source>the file is truncated, damaged or not Parquet</source>
        <translation>檔案遭到截斷、已損毀或不是 Parquet</translation>
    </message>
    <message>
        <source>the table cannot be written</source>
        <translation>無法寫入表格</translation>
    </message>
    <message>
        <source>the file cannot be opened</source>
        <translation>無法開啟檔案</translation>
    </message>
    <message>
        <source>{}: its columns differ in length</source>
        <translation>{}：各欄長度不一致</translation>
    </message>
    <message>
        <source>the folder holds no slices (PNG, JPEG, TIFF, BMP) and no bricks (VTI, NRRD, MHA, NIfTI, raw)</source>
        <translation>資料夾中既沒有切片（PNG、JPEG、TIFF、BMP），也沒有區塊（VTI、NRRD、MHA、NIfTI、raw）</translation>
    </message>
    <message>
        <source>only the slices named like &apos;{}&apos; were read; pictures such as &apos;{}&apos; were left out: {}</source>
        <translation>只讀取了名稱類似「{}」的切片；已略過「{}」等 {} 張圖片</translation>
    </message>
    <message>
        <source>{}: it is not a volume</source>
        <translation>{}：不是體積資料</translation>
    </message>
    <message>
        <source>{} × {} samples of {} × {}</source>
        <translation>{} × {} 個樣本，每個為 {} × {}</translation>
    </message>
    <message>
        <source>{}: this slice has {}, but the first has {}</source>
        <translation>{}：這張切片有 {}，但第一張有 {}</translation>
    </message>
    <message>
        <source>{}: it lies where another brick does, and its name gives no place of its own, as brick_0_1_2 would</source>
        <translation>{}：它與另一個區塊位置重疊，檔名也沒有像 brick_0_1_2 那樣標出位置</translation>
    </message>
    <message>
        <source>{}: this brick differs from the first in type, components, spacing or direction</source>
        <translation>{}：這個區塊的型別、分量數、間距或方向與第一個不同</translation>
    </message>
    <message>
        <source>the options for raw blocks and slices were not used, because its bricks have headers</source>
        <translation>區塊本身有檔頭，因此未使用原始資料與切片的選項</translation>
    </message>
    <message>
        <source>the header gives {} × {} × {} samples of {} components, more than a volume can have</source>
        <translation>檔頭記有 {} × {} × {} 個樣本，每個有 {} 個分量，超過體積資料的上限</translation>
    </message>
    <message>
        <source>the header&apos;s origin, spacing or direction is not finite, or makes the volume flat</source>
        <translation>檔頭中的原點、間距或方向不是有限值，或使體積資料退化成平面</translation>
    </message>
    <message>
        <source>the bricks do not lie on one grid, and this format holds only one</source>
        <translation>各區塊不在同一個格網上，而此格式只能儲存一個格網</translation>
    </message>
    <message>
        <source>the bricks were joined into one grid, with zeros in the gaps between them</source>
        <translation>各區塊已合併成一個格網，其間的空隙以零填滿</translation>
    </message>
    <message>
        <source>the type {} is not supported</source>
        <translation>不支援型別 {}</translation>
    </message>
    <message>
        <source>more than four dimensions are not supported</source>
        <translation>不支援超過四維的資料</translation>
    </message>
    <message>
        <source>a series of volumes is supported only in one data file with a known header size</source>
        <translation>體積資料序列必須放在單一資料檔中，且檔頭大小已知</translation>
    </message>
    <message>
        <source>it holds a series of {} volumes, and only the first was read</source>
        <translation>其中是 {} 個體積資料組成的序列，只讀取了第一個</translation>
    </message>
    <message>
        <source>offset 0: the file does not start as a NIfTI file does</source>
        <translation>位移 0：檔案開頭不符合 NIfTI 格式</translation>
    </message>
    <message>
        <source>the header&apos;s data type {} is not supported</source>
        <translation>不支援檔頭中的資料型別 {}</translation>
    </message>
    <message>
        <source>the header gives {} dimensions, where NIfTI has 1 to 7</source>
        <translation>檔頭記有 {} 個維度，但 NIfTI 只能有 1 到 7 個</translation>
    </message>
    <message>
        <source>its other half, &apos;{}&apos;, is missing</source>
        <translation>找不到與它成對的檔案「{}」</translation>
    </message>
    <message>
        <source>the encoding {} is not supported; save the file as raw, gzip or text</source>
        <translation>不支援編碼 {}；請將檔案存成 raw、gzip 或 text</translation>
    </message>
    <message>
        <source>line 1: the file does not start with &apos;NRRD&apos;, so it is not an NRRD file</source>
        <translation>第 1 行：檔案不是以「NRRD」開頭，因此不是 NRRD 檔</translation>
    </message>
    <message>
        <source>only up to three axes of space are supported, with one of components before or after them</source>
        <translation>最多支援三個空間軸，其前或其後可再有一個分量軸</translation>
    </message>
    <message>
        <source>raw-dimensions takes whole numbers</source>
        <translation>「尺寸」應為整數</translation>
    </message>
    <message>
        <source>a raw block does not say how large it is; set `raw-dimensions` and `raw-type`, or open its .mhd or .nhdr file if it has one</source>
        <translation>原始資料不含尺寸資訊；請設定「尺寸」與「型別」，若有 .mhd 或 .nhdr 檔，也可以直接開啟該檔</translation>
    </message>
    <message>
        <source>{} × {} × {} samples of {} × {} take {} bytes, but the file has {}; it is truncated, or needs other `raw-dimensions`, `raw-type`, `raw-components` or `raw-offset`</source>
        <translation>{} × {} × {} 個樣本（每個為 {} × {}）需要 {} 位元組，但檔案有 {} 位元組；檔案遭到截斷，或者需要調整「尺寸」、「型別」、「分量數」或「位移」</translation>
    </message>
    <message>
        <source>the header promises {} values, more than the file holds; it is truncated</source>
        <translation>檔頭宣告有 {} 個值，超過實際內容；檔案遭到截斷</translation>
    </message>
    <message>
        <source>{} numbers are needed here, not {}</source>
        <translation>此處需要 {} 個數，而非 {} 個</translation>
    </message>
    <message>
        <source>{} is not a size</source>
        <translation>{} 不是有效的尺寸</translation>
    </message>
    <message>
        <source>{} is not a whole number</source>
        <translation>{} 不是整數</translation>
    </message>
    <message>
        <source>the header ends with no &apos;{}&apos;; the file may be truncated</source>
        <translation>檔頭直到結尾都沒有「{}」；檔案可能遭到截斷</translation>
    </message>
    <message>
        <source>the header&apos;s sizes cannot be shared among its {} data files</source>
        <translation>檔頭中的尺寸無法平分給 {} 個資料檔</translation>
    </message>
    <message>
        <source>its data file {}</source>
        <translation>其資料檔 {}</translation>
    </message>
    <message>
        <source>the file is truncated or damaged: {}</source>
        <translation>檔案遭到截斷或已損毀：{}</translation>
    </message>
    <message>
        <source>samples of {} bits in format {} are not supported</source>
        <translation>不支援格式為 {1} 的 {0} 位元樣本</translation>
    </message>
    <message>
        <source>YCbCr samples are supported only with JPEG compression</source>
        <translation>只有採用 JPEG 壓縮時才支援 YCbCr 樣本</translation>
    </message>
    <message>
        <source>the header promises pages of {} bytes, more than the file holds; it is truncated</source>
        <translation>檔頭宣告每頁有 {} 位元組，超過實際內容；檔案遭到截斷</translation>
    </message>
    <message>
        <source>page {} differs from the first in size or type, so the pages are not one volume</source>
        <translation>第 {} 頁的尺寸或型別與第一頁不同，因此這些頁面無法組成一個體積資料</translation>
    </message>
    <message>
        <source>its description promises more than the {} pages that it lists; it is truncated, or is an ImageJ stack over 4 GiB, which must be saved as BigTIFF</source>
        <translation>其描述所宣告的頁數多於實際列出的 {} 頁；檔案遭到截斷，或者是超過 4 GiB 的 ImageJ 堆疊（須另存為 BigTIFF）</translation>
    </message>
    <message>
        <source>it holds a series of volumes, and only the first was read</source>
        <translation>其中是體積資料序列，只讀取了第一個</translation>
    </message>
    <message>
        <source>this format has no place for the voxels&apos; colours</source>
        <translation>此格式無法儲存體素的色彩</translation>
    </message>
    <message>
        <source>this format stores empty cells too, which comes to {} and is more than memory holds; lower the resolution, or use .ply, .vox or .csv</source>
        <translation>此格式連空的格子也要儲存，共需 {}，超過記憶體容量；請降低解析度，或改用 .ply、.vox 或 .csv</translation>
    </message>
    <message>
        <source>this format holds at most 500 million voxels, and there are {}</source>
        <translation>此格式最多儲存 5 億個體素，但目前有 {} 個</translation>
    </message>
    <message>
        <source>this format holds {} colours, so the voxels&apos; {} were reduced to those</source>
        <translation>此格式只能儲存 {} 種色彩，體素原有的 {} 種色彩已隨之縮減</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; has {} values where {} are needed; the file is truncated or damaged</source>
        <translation>陣列「{}」有 {} 個值，但應有 {} 個；檔案遭到截斷或已損毀</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; was left out, because it does not hold numbers</source>
        <translation>陣列「{}」的內容不是數值，已略過</translation>
    </message>
    <message>
        <source>the cells&apos; offsets do not fit their list of points; the file is truncated or damaged</source>
        <translation>單元的位移與其點清單不符；檔案遭到截斷或已損毀</translation>
    </message>
    <message>
        <source>point</source>
        <translation>點</translation>
    </message>
    <message>
        <source>cell {} has {} points, which does not fit its type, {}</source>
        <translation>單元 {} 有 {} 個點，與其類型 {} 不符</translation>
    </message>
    <message>
        <source>point {} has a coordinate that is not finite</source>
        <translation>點 {} 有座標不是有限值</translation>
    </message>
    <message>
        <source>the points do not have three coordinates</source>
        <translation>這些點不是三維座標</translation>
    </message>
    <message>
        <source>its lines were left out</source>
        <translation>已略過其中的線段</translation>
    </message>
    <message>
        <source>the image has no array of numbers</source>
        <translation>影像中沒有數值陣列</translation>
    </message>
    <message>
        <source>it has {} arrays, and only &apos;{}&apos; was read</source>
        <translation>其中有 {} 個陣列，只讀取了「{}」</translation>
    </message>
    <message>
        <source>what follows is not {} cells in {} numbers; the file is truncated or damaged</source>
        <translation>後面的內容並不是以 {1} 個數表示的 {0} 個單元；檔案遭到截斷或已損毀</translation>
    </message>
    <message>
        <source>the header promises {:.0f} values, which the file cannot hold; it is truncated or damaged</source>
        <translation>檔頭宣告有 {:.0f} 個值，檔案不可能容納這麼多；檔案遭到截斷或已損毀</translation>
    </message>
    <message>
        <source>the file is damaged, or its arrays are too large for this machine&apos;s memory</source>
        <translation>檔案已損毀，或其中的陣列超過這台電腦的記憶體</translation>
    </message>
    <message>
        <source>the file holds no VTK dataset with points</source>
        <translation>檔案中沒有含點的 VTK 資料集</translation>
    </message>
    <message>
        <source>{}, ...</source>
        <translation>{} 等</translation>
    </message>
    <message>
        <source>only the result has {}</source>
        <translation>只有結果中有 {}</translation>
    </message>
    <message>
        <source>only the other has {}</source>
        <translation>只有對照資料中有 {}</translation>
    </message>
    <message>
        <source>the result has {} columns, and the other {}</source>
        <translation>結果有 {} 欄，對照資料有 {} 欄</translation>
    </message>
    <message>
        <source>voxels need columns x, y and z, or a grid of {} × {} × {}</source>
        <translation>體素需要 x、y、z 三欄，或 {} × {} × {} 的格網</translation>
    </message>
    <message>
        <source>row {} of the other lies outside the grid</source>
        <translation>對照資料的第 {} 列位於格網之外</translation>
    </message>
    <message>
        <source>the grids lie in different places</source>
        <translation>兩個格網的位置不同</translation>
    </message>
    <message>
        <source>the result has {} voxels and the other {}, of which {} are shared</source>
        <translation>結果有 {} 個體素，對照資料有 {} 個，其中 {} 個是共有的</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>{} has {} rows in the result, and {} in the other</source>
        <translation>{} 在結果中有 {} 列，在對照資料中有 {} 列</translation>
    </message>
    <message>
        <source>the result has {} × {} pixels, and the other {} × {}</source>
        <translation>結果為 {} × {} 像素，對照資料為 {} × {} 像素</translation>
    </message>
    <message>
        <source>step type</source>
        <translation>步驟類型</translation>
    </message>
    <message>
        <source>there is nothing to compare it with</source>
        <translation>沒有可與它比較的資料</translation>
    </message>
    <message>
        <source>{}: there is no such folder</source>
        <translation>{}：沒有這個資料夾</translation>
    </message>
    <message>
        <source>{} needs {}, and the project has none</source>
        <translation>「{}」需要{}，但專案中沒有</translation>
    </message>
    <message>
        <source>its {} must be {}, but &apos;{}&apos; is {}</source>
        <translation>其 {} 必須是{}，但「{}」是{}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be a name: it is empty or holds a slash</source>
        <translation>「{}」不能當作名稱：名稱不可空白，也不可含有斜線</translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; is used twice</source>
        <translation>名稱「{}」重複</translation>
    </message>
    <message>
        <source>dataset or earlier step</source>
        <translation>資料集或先前步驟</translation>
    </message>
    <message>
        <source>its &apos;{}&apos; is not given</source>
        <translation>未指定其「{}」</translation>
    </message>
    <message>
        <source>it cannot be disabled, because it has no input to hand on</source>
        <translation>無法停用此步驟，因為它沒有可往下傳遞的輸入</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form STEP.PARAMETER=VALUE</source>
        <translation>「{}」不符合「步驟.參數=值」的形式</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>a sweep may have up to {} values</source>
        <translation>一次掃描最多只能有 {} 個值</translation>
    </message>
    <message>
        <source>a range&apos;s count</source>
        <translation>範圍的個數</translation>
    </message>
    <message>
        <source>a range&apos;s start</source>
        <translation>範圍的起點</translation>
    </message>
    <message>
        <source>a range&apos;s end</source>
        <translation>範圍的終點</translation>
    </message>
    <message>
        <source>a range&apos;s step</source>
        <translation>範圍的間隔</translation>
    </message>
    <message>
        <source>steps of {} never lead from {} to {}</source>
        <translation>以 {} 為間隔，永遠無法從 {} 到達 {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a range: write FROM:TO/COUNT, or for single numbers FROM:TO:STEP or FROM:TO:xFACTOR</source>
        <translation>「{}」不是範圍：請寫成「起點:終點/個數」，單一數值也可寫成「起點:終點:間隔」或「起點:終點:x倍數」</translation>
    </message>
    <message>
        <source>{} is given no values</source>
        <translation>沒有為 {} 指定任何值</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not of the form STEP.PARAMETER=VALUES</source>
        <translation>「{}」不符合「步驟.參數=一組值」的形式</translation>
    </message>
    <message>
        <source>{} is varied twice</source>
        <translation>{} 被重複掃描</translation>
    </message>
    <message>
        <source>the project has no step to time</source>
        <translation>專案中沒有可計時的步驟</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>量值</translation>
    </message>
    <message>
        <source>median_ms holds text, not numbers</source>
        <translation>median_ms 的內容是文字，不是數值</translation>
    </message>
    <message>
        <source>a list of values does not fit its place in the file, or its use</source>
        <translation>某個數值清單與其在檔案中的位置或用途不符</translation>
    </message>
    <message>
        <source>it refers to an entry of &apos;{}&apos; that is not there</source>
        <translation>它參照了「{}」中不存在的項目</translation>
    </message>
    <message>
        <source>glTF has only finite numbers, so the others of &apos;{}&apos; became 0</source>
        <translation>glTF 只能儲存有限數，因此「{}」中的其他值已變為 0</translation>
    </message>
    <message>
        <source>a node lies within itself</source>
        <translation>某個節點包含了它自己</translation>
    </message>
    <message>
        <source>{} is not supported; export the file without compression</source>
        <translation>不支援 {}；請以不壓縮的方式匯出檔案</translation>
    </message>
    <message>
        <source>a part of Warpbench cannot be loaded: {}</source>
        <translation>無法載入 Warpbench 的某個元件：{}</translation>
    </message>
    <message>
        <source>OpenGL timer query</source>
        <translation>OpenGL 計時查詢</translation>
    </message>
    <message>
        <source>CUDA events</source>
        <translation>CUDA 事件</translation>
    </message>
    <message>
        <source>host clock</source>
        <translation>主機時鐘</translation>
    </message>
    <message>
        <source>{}: the folder cannot be made: {}</source>
        <translation>{}：無法建立資料夾：{}</translation>
    </message>
    <message>
        <source>{}: tracing {} × {} pixels takes {}, and {} can be spared; choose a smaller size</source>
        <translation>{}：追蹤 {} × {} 像素需要 {}，但可用的只有 {}；請選擇較小的尺寸</translation>
    </message>
    <message>
        <source>{}: this is also an input; {}</source>
        <translation>{}：這個檔案同時也是輸入；{}</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>請改用其他名稱</translation>
    </message>
    <message>
        <source>the movie cannot be encoded: {}</source>
        <translation>無法編碼影片：{}</translation>
    </message>
    <message>
        <source>this FFmpeg has neither x264 nor OpenH264; write numbered PNGs instead</source>
        <translation>這個 FFmpeg 既沒有 x264 也沒有 OpenH264；請改為匯出 PNG 序列</translation>
    </message>
    <message>
        <source>the movie cannot be encoded: no temporary file can be made</source>
        <translation>無法編碼影片：無法建立暫存檔</translation>
    </message>
    <message>
        <source>a movie&apos;s frames must have one size, but {} × {} follows {} × {}</source>
        <translation>影片各影格的尺寸必須相同，但 {2} × {3} 之後出現了 {0} × {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, which has no camera to turn</source>
        <translation>「{}」是{}，沒有可旋轉的攝影機</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, which has no picture</source>
        <translation>「{}」是{}，沒有影像</translation>
    </message>
    <message>
        <source>there is no view {}; the project has {}</source>
        <translation>沒有檢視 {}；專案只有 {} 個檢視</translation>
    </message>
    <message>
        <source>nothing in the project has a picture</source>
        <translation>專案中沒有任何可產生影像的內容</translation>
    </message>
    <message>
        <source>dataset or enabled step</source>
        <translation>資料集或已啟用步驟</translation>
    </message>
    <message>
        <source>{}: many players refuse a side of more than {} pixels</source>
        <translation>{}：許多播放器無法播放邊長超過 {} 像素的影片</translation>
    </message>
    <message>
        <source>{}: this frame and any after it are left from a longer export</source>
        <translation>{}：這個影格及其後的影格，是先前較長的一次匯出所留下的</translation>
    </message>
    <message>
        <source>{} has {} values for {} frames; all that varies must have the same count</source>
        <translation>{} 有 {} 個值，但影格數是 {}；所有會變動的量必須個數相同</translation>
    </message>
    <message>
        <source>{}: the name must end in .mp4, or as an image does, such as .png</source>
        <translation>{}：檔名必須以 .mp4 或影像的副檔名（例如 .png）結尾</translation>
    </message>
    <message>
        <source>{}: a movie needs a parameter that varies, or a turntable</source>
        <translation>{}：影片需要有會變動的參數，或使用轉盤</translation>
    </message>
    <message>
        <source>{}: MP4 has no transparency; choose another background, or numbered PNGs</source>
        <translation>{}：MP4 不支援透明；請選擇其他背景，或匯出 PNG 序列</translation>
    </message>
    <message>
        <source>the mesh has {} triangles; at most {} can be ray traced</source>
        <translation>網格有 {} 個三角形；光線追蹤最多支援 {} 個</translation>
    </message>
    <message>
        <source>Open Image Denoise failed: {}; denoise can be set to off</source>
        <translation>Open Image Denoise 發生錯誤：{}；可以將「降噪」設為「關閉」</translation>
    </message>
    <message>
        <source>Embree cannot start: {}</source>
        <translation>Embree 無法啟動：{}</translation>
    </message>
    <message>
        <source>Embree failed: {}</source>
        <translation>Embree 發生錯誤：{}</translation>
    </message>
    <message>
        <source>environment: the picture has pixels that are infinitely bright</source>
        <translation>環境：圖片中有亮度為無限大的像素</translation>
    </message>
    <message>
        <source>environment: the picture has no pixels</source>
        <translation>環境：圖片沒有像素</translation>
    </message>
    <message>
        <source>the scene has more vertices than can be ray traced</source>
        <translation>場景的頂點數超過光線追蹤的上限</translation>
    </message>
    <message>
        <source>a scene with glass can have at most {} materials</source>
        <translation>含玻璃的場景最多只能有 {} 種材質</translation>
    </message>
    <message>
        <source>view-from: a direction cannot be 0,0,0</source>
        <translation>觀看方向：方向不能是 0,0,0</translation>
    </message>
    <message>
        <source>the camera needs a focus apart from its position, an up direction across its line of sight and a field of view between 0 and 180 degrees</source>
        <translation>攝影機的焦點不可與其位置重疊，向上方向不可與視線平行，視角須介於 0 到 180 度之間</translation>
    </message>
    <message>
        <source>a picture of {} × {} pixels cannot be ray traced; each side must be from 1 to {}</source>
        <translation>無法對 {} × {} 像素的影像進行光線追蹤；每邊須介於 1 到 {} 之間</translation>
    </message>
    <message>
        <source>the scene has positions that are not finite</source>
        <translation>場景中有位置不是有限值</translation>
    </message>
    <message>
        <source>the graphics card has no room to draw the picture</source>
        <translation>顯示卡記憶體不足，無法繪製圖片</translation>
    </message>
    <message>
        <source>OpenGL did not hand back the picture</source>
        <translation>OpenGL 沒有傳回影像</translation>
    </message>
    <message>
        <source>the display has no room for another {} MB</source>
        <translation>顯示裝置無法再容納 {} MB</translation>
    </message>
    <message>
        <source>the shader &apos;{}&apos; is missing from the program</source>
        <translation>程式中缺少著色器「{}」</translation>
    </message>
    <message>
        <source>an image of {} × {} is beyond this display&apos;s limit of {}</source>
        <translation>{} × {} 的影像超過這個顯示裝置的上限 {}</translation>
    </message>
    <message>
        <source>the shader &apos;{}&apos; does not compile here; views need OpenGL 3.3</source>
        <translation>著色器「{}」在這台電腦上無法編譯；檢視需要 OpenGL 3.3</translation>
    </message>
    <message>
        <source>the mesh has more {} than this display can index</source>
        <translation>網格的 {} 數量超過這個顯示裝置的索引上限</translation>
    </message>
    <message>
        <source>{} below  ·  {} above  ·  {} missing</source>
        <translation>低於範圍 {}  ·  高於範圍 {}  ·  缺漏 {}</translation>
    </message>
    <message>
        <source>row {}</source>
        <translation>第 {} 列</translation>
    </message>
    <message>
        <source>{:.0f} outside  ·  {:.0f} missing</source>
        <translation>範圍外 {:.0f}  ·  缺漏 {:.0f}</translation>
    </message>
    <message>
        <source>row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>no EGL driver can draw the view; install the GPU&apos;s driver, or Mesa&apos;s (on Debian: libegl-mesa0)</source>
        <translation>沒有可繪製檢視的 EGL 驅動程式；請安裝 GPU 或 Mesa 的驅動程式（Debian 上是 libegl-mesa0）</translation>
    </message>
    <message>
        <source>median (ms)</source>
        <translation>中位數（ms）</translation>
    </message>
    <message>
        <source>runs before the last</source>
        <translation>距最近一次的執行次數</translation>
    </message>
    <message>
        <source>from: a direction cannot be 0,0,0</source>
        <translation>來向：方向不能是 0,0,0</translation>
    </message>
    <message>
        <source>part: {}</source>
        <translation>組件：{}</translation>
    </message>
    <message>
        <source>material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>a point cloud has no triangles for rays to hit; voxelize it first</source>
        <translation>點雲沒有可讓光線擊中的三角形；請先將它體素化</translation>
    </message>
    <message>
        <source>{} vertices</source>
        <translation>{} 個頂點</translation>
    </message>
    <message>
        <source>{} triangles</source>
        <translation>{} 個三角形</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{}與 {}</translation>
    </message>
    <message>
        <source>the table has {} rows, but the mesh has {}</source>
        <translation>表格有 {} 列，但網格有 {}</translation>
    </message>
    <message>
        <source>no row has a finite value in each of {}</source>
        <translation>沒有任何一列的 {} 全都是有限值</translation>
    </message>
    <message>
        <source>the table has too many rows to list: {}</source>
        <translation>表格列數過多，無法列出：{}</translation>
    </message>
    <message>
        <source>the values have {} rows, but the input has {}</source>
        <translation>數值來源有 {} 列，但輸入有 {} 列</translation>
    </message>
    <message>
        <source>no resolution fits</source>
        <translation>任何解析度都容納不下</translation>
    </message>
    <message>
        <source>the largest resolution that fits is {} (voxel-size {:.4g})</source>
        <translation>容納得下的最大解析度是 {}（體素大小 {:.4g}）</translation>
    </message>
    <message>
        <source>resolution: {} needs about {} of memory, and the limit is {}; {}</source>
        <translation>解析度：{} 約需 {} 記憶體，但上限是 {}；{}</translation>
    </message>
    <message>
        <source>color: {}</source>
        <translation>色彩：{}</translation>
    </message>
    <message>
        <source>the mesh has no face colours</source>
        <translation>網格沒有面色彩</translation>
    </message>
    <message>
        <source>the mesh has no vertex colours</source>
        <translation>網格沒有頂點色彩</translation>
    </message>
    <message>
        <source>no attribute is named</source>
        <translation>未指定屬性</translation>
    </message>
    <message>
        <source>no volume is given</source>
        <translation>未指定體積資料</translation>
    </message>
    <message>
        <source>voxel-size: {} needs {:.0f} voxels along the longest side, and the most is {}</source>
        <translation>體素大小：{} 會使最長邊有 {:.0f} 個體素，但上限是 {}</translation>
    </message>
    <message>
        <source>spacing: {:.3g} gives more than {} points, and there is room for {:.0f}</source>
        <translation>間距：{:.3g} 會產生超過 {} 個點，但最多只容得下 {:.0f} 個</translation>
    </message>
    <message>
        <source>spacing: {:.3g} gives {} points, and there is room for {:.0f}; try {:.3g}</source>
        <translation>間距：{:.3g} 會產生 {} 個點，但最多只容得下 {:.0f} 個；請試試 {:.3g}</translation>
    </message>
    <message>
        <source>the volume has no samples</source>
        <translation>體積資料中沒有樣本</translation>
    </message>
    <message>
        <source>the volume&apos;s spacing is zero along an axis, or its axes lie in one plane</source>
        <translation>體積資料在某個軸上的間距為零，或各軸共平面</translation>
    </message>
    <message>
        <source>the volume is more than two million samples across, which float32 cannot tell apart</source>
        <translation>體積資料的跨度超過兩百萬個樣本，float32 無法分辨</translation>
    </message>
    <message>
        <source>the voxels have {} visible faces, which need {} as a mesh; use a lower resolution</source>
        <translation>體素有 {} 個可見的面，轉成網格需要 {}；請降低解析度</translation>
    </message>
    <message>
        <source>the input has no points, so there is nothing to voxelize</source>
        <translation>輸入中沒有點，因此沒有可體素化的內容</translation>
    </message>
    <message>
        <source>bounds: give the low corner and then a higher one</source>
        <translation>邊界：請先輸入較低的角點，再輸入較高的角點</translation>
    </message>
    <message>
        <source>the bounds are not finite</source>
        <translation>邊界不是有限值</translation>
    </message>
    <message>
        <source>fill: a point cloud has no inside, so it cannot be solid</source>
        <translation>填滿：點雲沒有內部，因此無法填成實心</translation>
    </message>
    <message>
        <source>voxels of size {:.3g} are beyond what float32 can place on this mesh</source>
        <translation>在這個網格上，float32 的精確度不足以定位大小為 {:.3g} 的體素</translation>
    </message>
    <message>
        <source>there is no display; warpbench-cli needs none</source>
        <translation>沒有可用的顯示器；warpbench-cli 不需要顯示器</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭轉</translation>
    </message>
    <message>
        <source>Turns each point about an axis, by an angle that grows along it.</source>
        <translation>讓各點繞軸旋轉，角度沿著軸逐漸增加。</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far to twist, in the angle unit.</source>
        <translation>扭轉的程度，以所選的角度單位計。</translation>
    </message>
    <message>
        <source>Angle unit</source>
        <translation>角度單位</translation>
    </message>
    <message>
        <source>Degrees in total between the limits, or radians per unit of length.</source>
        <translation>兩個界限之間的總度數，或每單位長度的弧度。</translation>
    </message>
    <message>
        <source>degrees</source>
        <comment>angle-unit</comment>
        <translation>度</translation>
    </message>
    <message>
        <source>radians-per-unit</source>
        <comment>angle-unit</comment>
        <translation>弧度/單位長度</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>封套</translation>
    </message>
    <message>
        <source>Scales the effect; 0 leaves the mesh as it is.</source>
        <translation>依比例調整效果；設為 0 時網格維持原狀。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>The direction along which the effect grows.</source>
        <translation>效果沿此方向逐漸增強。</translation>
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
        <translation>軸心</translation>
    </message>
    <message>
        <source>The point on the axis that the effect is counted from.</source>
        <translation>軸上作為效果起算位置的點。</translation>
    </message>
    <message>
        <source>center</source>
        <comment>pivot</comment>
        <translation>中心</translation>
    </message>
    <message>
        <source>origin</source>
        <comment>pivot</comment>
        <translation>原點</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>The part that is deformed: 0 is the mesh&apos;s low end along the axis and 1 its high end.</source>
        <translation>會變形的部分：0 是網格沿軸的低端，1 是高端。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>The name of a per-vertex attribute that scales the effect.</source>
        <translation>用來依比例調整效果的頂點屬性名稱。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記錄</translation>
    </message>
    <message>
        <source>Adds attributes: how far each point moved, and by what share the area grew.</source>
        <translation>新增屬性：各點移動的距離，以及面積增加的比例。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>record</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>displacement</source>
        <comment>record</comment>
        <translation>位移</translation>
    </message>
    <message>
        <source>area-change</source>
        <comment>record</comment>
        <translation>面積變化</translation>
    </message>
    <message>
        <source>both</source>
        <comment>record</comment>
        <translation>兩者</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>彎曲</translation>
    </message>
    <message>
        <source>Curves an axis into an arc of the same length.</source>
        <translation>將軸彎成等長的圓弧。</translation>
    </message>
    <message>
        <source>How far to bend, in the angle unit.</source>
        <translation>彎曲的程度，以所選的角度單位計。</translation>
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
        <translation>繞著軸選擇彎曲的朝向：設為 0 時，x 彎向 z，y 彎向 x，z 彎向 y。</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>錐化</translation>
    </message>
    <message>
        <source>Widens or narrows a mesh evenly along an axis.</source>
        <translation>讓網格沿著軸均勻變粗或變細。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>係數</translation>
    </message>
    <message>
        <source>How much the section&apos;s scale grows from the low limit to the high one.</source>
        <translation>從下界限到上界限，截面縮放比例的增量。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Stretches or squashes a mesh along an axis, and keeps its volume.</source>
        <translation>沿著軸拉長或壓扁網格，並維持體積不變。</translation>
    </message>
    <message>
        <source>The share by which the length grows; below 0 it is squashed.</source>
        <translation>長度增加的比例；小於 0 時會壓扁。</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>細分</translation>
    </message>
    <message>
        <source>Cuts triangles into smaller ones of the same surface, so that it deforms smoothly.</source>
        <translation>在不改變表面的情況下將三角形切小，讓變形更平滑。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>層級數</translation>
    </message>
    <message>
        <source>How many times each triangle is cut into four.</source>
        <translation>將每個三角形一分為四的次數。</translation>
    </message>
    <message>
        <source>Edge length</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>In place of levels, halves only the edges that are longer than this, until none is.</source>
        <translation>取代層級數：只將比此值長的邊反覆對切，直到沒有這樣的邊為止。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>edge-length</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>變換</translation>
    </message>
    <message>
        <source>Moves, turns and scales a mesh or a volume, to line one up with the other.</source>
        <translation>平移、旋轉與縮放網格或體積資料，讓兩者對齊。</translation>
    </message>
    <message>
        <source>Mesh or volume</source>
        <translation>網格或體積資料</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>How far to move, after scaling and rotating.</source>
        <translation>縮放與旋轉之後要移動的距離。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Anticlockwise about x, then y, then z.</source>
        <translation>依序繞 x、y、z 軸逆時針旋轉。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>The factor for all lengths.</source>
        <translation>所有長度的縮放倍率。</translation>
    </message>
    <message>
        <source>The point that scaling and rotating leave in place.</source>
        <translation>縮放與旋轉時固定不動的點。</translation>
    </message>
    <message>
        <source>Voxelize</source>
        <translation>體素化</translation>
    </message>
    <message>
        <source>Turns a mesh or a point cloud into coloured cubes.</source>
        <translation>將網格或點雲轉換成彩色的立方體。</translation>
    </message>
    <message>
        <source>Colour volume</source>
        <translation>色彩體積資料</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>解析度</translation>
    </message>
    <message>
        <source>Voxels along the longest side of the bounds.</source>
        <translation>邊界最長邊上的體素數。</translation>
    </message>
    <message>
        <source>Voxel size</source>
        <translation>體素大小</translation>
    </message>
    <message>
        <source>The edge of a voxel. If given, it replaces the resolution.</source>
        <translation>體素的邊長。指定後會取代解析度。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>voxel-size</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>The low corner of the grid and then the high one; auto takes the mesh&apos;s.</source>
        <translation>先是格網的低角點，再是高角點；「自動」會採用網格的邊界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>bounds</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>The voxels that the surface overlaps, or those inside it too.</source>
        <translation>只保留與表面相交的體素，或連同內部的體素。</translation>
    </message>
    <message>
        <source>surface</source>
        <comment>fill</comment>
        <translation>表面</translation>
    </message>
    <message>
        <source>solid</source>
        <comment>fill</comment>
        <translation>實心</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Where colours come from. Auto takes the first there is of a named attribute, the volume, face colours, vertex colours, and the material with its texture.</source>
        <translation>色彩的來源。「自動」會依序採用最先找到的一項：指定的屬性、體積資料、面色彩、頂點色彩、材質及其貼圖。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>color</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>material</source>
        <comment>color</comment>
        <translation>材質</translation>
    </message>
    <message>
        <source>vertices</source>
        <comment>color</comment>
        <translation>頂點</translation>
    </message>
    <message>
        <source>faces</source>
        <comment>color</comment>
        <translation>面</translation>
    </message>
    <message>
        <source>attribute</source>
        <comment>color</comment>
        <translation>屬性</translation>
    </message>
    <message>
        <source>volume</source>
        <comment>color</comment>
        <translation>體積資料</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>The name of a per-vertex or per-face attribute to show through the colour map.</source>
        <translation>要以色階顯示的頂點屬性或面屬性名稱。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>記憶體上限</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>A grid that needs more is refused; auto is three quarters of the device&apos;s memory.</source>
        <translation>需要更多記憶體的格網會被拒絕；「自動」是裝置記憶體的四分之三。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>memory-limit</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Sample volume</source>
        <translation>體積取樣</translation>
    </message>
    <message>
        <source>Reads a volume&apos;s colours on the surface of a mesh.</source>
        <translation>在網格表面讀取體積資料的色彩。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>體積資料</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間距</translation>
    </message>
    <message>
        <source>The most that points lie apart along a triangle&apos;s edges; auto is the volume&apos;s finest spacing.</source>
        <translation>各點沿三角形邊的最大間隔；「自動」是體積資料的最小間距。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>spacing</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation>內插</translation>
    </message>
    <message>
        <source>Blend the eight stored values round a point, or take the nearest.</source>
        <translation>混合一點周圍所存的八個值，或取最近的一個。</translation>
    </message>
    <message>
        <source>linear</source>
        <comment>interpolation</comment>
        <translation>線性</translation>
    </message>
    <message>
        <source>nearest</source>
        <comment>interpolation</comment>
        <translation>最鄰近</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>輸出</translation>
    </message>
    <message>
        <source>Points that fill the triangles, or the mesh itself with its vertices coloured.</source>
        <translation>佈滿三角形的點，或頂點已上色的網格本身。</translation>
    </message>
    <message>
        <source>samples</source>
        <comment>result</comment>
        <translation>樣本</translation>
    </message>
    <message>
        <source>mesh</source>
        <comment>result</comment>
        <translation>網格</translation>
    </message>
    <message>
        <source>Ray trace</source>
        <translation>光線追蹤</translation>
    </message>
    <message>
        <source>Makes a picture with soft shadows and bounced light, which sharpens as samples come in.</source>
        <translation>產生具有柔和陰影與間接光的影像，取樣越多越清晰。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主體</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>照明</translation>
    </message>
    <message>
        <source>Softboxes that follow the camera, even light from all round, or only the scene&apos;s own. Auto is the studio unless the scene has lights or lamps. An environment map replaces any of them.</source>
        <translation>跟著攝影機的柔光箱、來自四周的均勻光，或只用場景本身的光。場景中沒有光源或燈具時，「自動」就是攝影棚。環境貼圖會取代以上任何一種。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光源</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>lighting</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>studio</source>
        <comment>lighting</comment>
        <translation>攝影棚</translation>
    </message>
    <message>
        <source>uniform</source>
        <comment>lighting</comment>
        <translation>均勻</translation>
    </message>
    <message>
        <source>none</source>
        <comment>lighting</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Scales the lighting or the environment, but not the scene&apos;s own lights.</source>
        <translation>依比例調整照明或環境，但不影響場景本身的光源。</translation>
    </message>
    <message>
        <source>Turn environment</source>
        <translation>旋轉環境</translation>
    </message>
    <message>
        <source>Turns the environment map about the upright axis.</source>
        <translation>繞垂直軸旋轉環境貼圖。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>A floor under the scene: only the shadows on it, or a grey one that fades away.</source>
        <translation>場景下方的地板：只顯示其上的陰影，或顯示向遠處淡出的灰色地板。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>floor</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>shadows</source>
        <comment>floor</comment>
        <translation>陰影</translation>
    </message>
    <message>
        <source>matte</source>
        <comment>floor</comment>
        <translation>霧面</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The views&apos; backdrop, nothing, what lights the scene, or an sRGB colour. It adds no light.</source>
        <translation>檢視的背景、透明、照亮場景的環境，或一種 sRGB 色彩。背景不會提供照明。</translation>
    </message>
    <message>
        <source>backdrop</source>
        <comment>background</comment>
        <translation>檢視背景</translation>
    </message>
    <message>
        <source>transparent</source>
        <comment>background</comment>
        <translation>透明</translation>
    </message>
    <message>
        <source>environment</source>
        <comment>background</comment>
        <translation>環境</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材質</translation>
    </message>
    <message>
        <source>The one that it has, or a preset. Gold and soap have no use for the mesh&apos;s colours; the others keep them.</source>
        <translation>原有的材質或某種預設。黃金與肥皂泡不使用網格的色彩，其餘預設則會保留。</translation>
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
        <translation>塑膠</translation>
    </message>
    <message>
        <source>metal</source>
        <comment>material</comment>
        <translation>金屬</translation>
    </message>
    <message>
        <source>gold</source>
        <comment>material</comment>
        <translation>黃金</translation>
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
        <translation>燈具</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>組件</translation>
    </message>
    <message>
        <source>The name of the one material of the file to change; empty for all.</source>
        <translation>檔案中要變更的那一種材質的名稱；留空表示全部。</translation>
    </message>
    <message>
        <source>In sRGB. It replaces the mesh&apos;s colours and textures.</source>
        <translation>sRGB 色彩，會取代網格的色彩與貼圖。</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>0 is polished and 1 is matte.</source>
        <translation>0 是拋光，1 是霧面。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>roughness</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金屬度</translation>
    </message>
    <message>
        <source>0 is plastic and 1 is metal.</source>
        <translation>0 是塑膠，1 是金屬。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>metallic</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Refractive index</source>
        <translation>折射率</translation>
    </message>
    <message>
        <source>For red, green and blue light. Glass splits white light where they differ.</source>
        <translation>分別對應紅、綠、藍光。三者不同時，玻璃會讓白光色散。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>index</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>消光係數</translation>
    </message>
    <message>
        <source>The index&apos;s imaginary part. Inside glass it also absorbs, with lengths taken as metres.</source>
        <translation>折射率的虛部。在玻璃內部它也會吸收光線，長度以公尺計。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>extinction</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>吸收係數</translation>
    </message>
    <message>
        <source>Inside glass, red, green and blue light fall as exp(−absorption × distance).</source>
        <translation>在玻璃內部，紅、綠、藍光依 exp(−吸收係數 × 距離) 衰減。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>absorption</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先順序</translation>
    </message>
    <message>
        <source>Where glass bodies overlap, the one with the higher is there.</source>
        <translation>玻璃物體互相重疊之處，以數值較高者為準。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>priority</comment>
        <translation>自動</translation>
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
        <translation>決定薄膜反射的色彩。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>film-thickness</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Film variation</source>
        <translation>薄膜起伏</translation>
    </message>
    <message>
        <source>How far the thickness swirls, as a share of it.</source>
        <translation>厚度呈漩渦狀起伏的幅度，以佔厚度的比例計。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>film-variation</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>The share of light that does not pass straight through.</source>
        <translation>未直接穿透的光所佔的比例。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>opacity</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>自發光</translation>
    </message>
    <message>
        <source>Makes the surface give off this many times its own colour.</source>
        <translation>讓表面發光，強度是其本身色彩的這麼多倍。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>glow</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Glowing side</source>
        <translation>發光面</translation>
    </message>
    <message>
        <source>Which sides give off light. Seen from the front, a triangle&apos;s corners run anticlockwise.</source>
        <translation>哪幾面會發光。從正面看，三角形的頂點依逆時針排列。</translation>
    </message>
    <message>
        <source>both</source>
        <comment>glow-side</comment>
        <translation>雙面</translation>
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
        <translation>級</translation>
    </message>
    <message>
        <source>Each stop doubles the light in the picture.</source>
        <translation>每增加一級，影像的亮度就加倍。</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>攝影機</translation>
    </message>
    <message>
        <source>Tone mapping</source>
        <translation>色調對應</translation>
    </message>
    <message>
        <source>Whether highlights roll off towards white, or clip.</source>
        <translation>亮部是柔和地過渡到白色，還是直接裁切。</translation>
    </message>
    <message>
        <source>soft</source>
        <comment>tone-mapping</comment>
        <translation>柔和</translation>
    </message>
    <message>
        <source>none</source>
        <comment>tone-mapping</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>光圈</translation>
    </message>
    <message>
        <source>The lens&apos;s radius as a share of the focus distance. It blurs what is nearer or farther.</source>
        <translation>鏡頭半徑與對焦距離的比值。它會讓較近或較遠的物體變模糊。</translation>
    </message>
    <message>
        <source>Focus distance</source>
        <translation>對焦距離</translation>
    </message>
    <message>
        <source>From the camera to what is sharp; auto is the point that the camera turns about.</source>
        <translation>從攝影機到清晰處的距離；「自動」會對準攝影機繞轉的中心點。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>focus-distance</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上軸</translation>
    </message>
    <message>
        <source>The upright axis, for the floor, the environment and a camera that no view gives.</source>
        <translation>垂直方向的軸，用於地板、環境，以及未由檢視指定的攝影機。</translation>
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
        <translation>觀看方向</translation>
    </message>
    <message>
        <source>The direction from the scene to the camera, where no view gives one.</source>
        <translation>從場景指向攝影機的方向，在檢視未指定攝影機時使用。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>view-from</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>取樣數</translation>
    </message>
    <message>
        <source>Paths for each pixel. Four times as many halve the noise or better.</source>
        <translation>每個像素的路徑數。增為四倍，雜訊至少減半。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>Denoise</source>
        <translation>降噪</translation>
    </message>
    <message>
        <source>Whether Open Image Denoise cleans the finished picture.</source>
        <translation>是否以 Open Image Denoise 處理完成後的影像。</translation>
    </message>
    <message>
        <source>on</source>
        <comment>denoise</comment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>off</source>
        <comment>denoise</comment>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>What the picture shows. An EXR file holds the last three in any case.</source>
        <translation>影像顯示的內容。EXR 檔一律包含後三項。</translation>
    </message>
    <message>
        <source>color</source>
        <comment>show</comment>
        <translation>色彩</translation>
    </message>
    <message>
        <source>depth</source>
        <comment>show</comment>
        <translation>深度</translation>
    </message>
    <message>
        <source>normal</source>
        <comment>show</comment>
        <translation>法線</translation>
    </message>
    <message>
        <source>albedo</source>
        <comment>show</comment>
        <translation>反照率</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The size of the picture, where no view gives it.</source>
        <translation>影像的尺寸，在檢視未指定時使用。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>亂數種子</translation>
    </message>
    <message>
        <source>Picks the noise. One seed always gives the same picture on a back end.</source>
        <translation>決定雜訊的分布。在同一種後端上，相同的種子一定會得到相同的影像。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>The most surfaces that light meets; 1 is direct light alone.</source>
        <translation>光線最多會碰到的表面數；1 表示只有直接光。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反彈次數</translation>
    </message>
    <message>
        <source>Diffuse</source>
        <translation>漫射</translation>
    </message>
    <message>
        <source>The most of them that scatter it; auto sets no further limit.</source>
        <translation>其中發生散射的最多次數；「自動」表示不另外限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>diffuse-bounces</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>鏡面反射</translation>
    </message>
    <message>
        <source>The most of them that mirror it; auto sets no further limit.</source>
        <translation>其中發生鏡面反射的最多次數；「自動」表示不另外限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>reflection-bounces</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Transmission</source>
        <translation>透射</translation>
    </message>
    <message>
        <source>The most of them that it passes through; auto sets no further limit.</source>
        <translation>其中穿過表面的最多次數；「自動」表示不另外限制。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>transmission-bounces</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Changes the material of a mesh, or of one of its parts.</source>
        <translation>變更網格或其某個組件的材質。</translation>
    </message>
    <message>
        <source>Mesh or voxels</source>
        <translation>網格或體素</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>Puts a mesh or voxels in a scene, with a place and a material.</source>
        <translation>將網格或體素放進場景，並指定位置與材質。</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>加入至</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>Puts an exact sphere, box or plane in a scene.</source>
        <translation>在場景中放入精確的球體、長方體或平面。</translation>
    </message>
    <message>
        <source>A plane is a rectangle that faces up y until it is rotated.</source>
        <translation>平面是一個矩形，未旋轉時朝向 y 軸正向。</translation>
    </message>
    <message>
        <source>sphere</source>
        <comment>shape</comment>
        <translation>球體</translation>
    </message>
    <message>
        <source>box</source>
        <comment>shape</comment>
        <translation>長方體</translation>
    </message>
    <message>
        <source>plane</source>
        <comment>shape</comment>
        <translation>平面</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Of a sphere.</source>
        <translation>球體的半徑。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A box&apos;s edges along x, y and z. A plane takes the first and the last.</source>
        <translation>長方體沿 x、y、z 的邊長。平面只用第一個與最後一個。</translation>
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
        <translation>在場景中放入平行光或點光源，之後就不再需要攝影棚。</translation>
    </message>
    <message>
        <source>Far away like the sun, or at a point.</source>
        <translation>像太陽一樣位於遠方，或位於某一點。</translation>
    </message>
    <message>
        <source>directional</source>
        <comment>light</comment>
        <translation>平行光</translation>
    </message>
    <message>
        <source>point</source>
        <comment>light</comment>
        <translation>點光源</translation>
    </message>
    <message>
        <source>From</source>
        <translation>來向</translation>
    </message>
    <message>
        <source>The direction from the scene to the light.</source>
        <translation>從場景指向光源的方向。</translation>
    </message>
    <message>
        <source>How wide it looks, which softens its shadows. The sun&apos;s is 0.5.</source>
        <translation>光源的視角大小，越大陰影越柔和。太陽是 0.5。</translation>
    </message>
    <message>
        <source>Of a point light; auto is above the scene and to its left.</source>
        <translation>點光源的位置；「自動」是場景的左上方。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>position</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>In sRGB.</source>
        <translation>sRGB 色彩。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強度</translation>
    </message>
    <message>
        <source>At 1, a white surface that faces the light is just white.</source>
        <translation>設為 1 時，正對光源的白色表面剛好呈現白色。</translation>
    </message>
    <message>
        <source>At distance</source>
        <translation>參考距離</translation>
    </message>
    <message>
        <source>Where a point light has that strength; auto is about as far as the scene&apos;s centre.</source>
        <translation>點光源在此距離達到該強度；「自動」約為到場景中心的距離。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>distance</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方圖</translation>
    </message>
    <message>
        <source>Counts values in bins, exactly as NumPy does.</source>
        <translation>分組統計數值的次數，結果與 NumPy 完全一致。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>By</source>
        <translation>統計方式</translation>
    </message>
    <message>
        <source>One histogram for each column, for each row or for all values, or a joint one of two columns.</source>
        <translation>每欄一個、每列一個或所有數值共用一個直方圖，也可以是兩欄的聯合直方圖。</translation>
    </message>
    <message>
        <source>column</source>
        <comment>by</comment>
        <translation>逐欄</translation>
    </message>
    <message>
        <source>row</source>
        <comment>by</comment>
        <translation>逐列</translation>
    </message>
    <message>
        <source>all</source>
        <comment>by</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>joint</source>
        <comment>by</comment>
        <translation>聯合</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Names, with commas between; empty for every numeric column.</source>
        <translation>欄位名稱，以逗號分隔；留空表示所有數值欄。</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>組數</translation>
    </message>
    <message>
        <source>How many bins divide the range.</source>
        <translation>要將範圍分成幾組。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The first bin&apos;s lower edge; auto is the lowest finite value.</source>
        <translation>第一組的下界；「自動」是最小的有限值。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>min</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The last bin&apos;s upper edge; auto is the highest finite value.</source>
        <translation>最後一組的上界；「自動」是最大的有限值。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>max</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Second minimum</source>
        <translation>第二欄最小值</translation>
    </message>
    <message>
        <source>The lower edge for a joint histogram&apos;s second column.</source>
        <translation>聯合直方圖第二欄的下界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>second-min</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Second maximum</source>
        <translation>第二欄最大值</translation>
    </message>
    <message>
        <source>The upper edge for a joint histogram&apos;s second column.</source>
        <translation>聯合直方圖第二欄的上界。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>second-max</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Bins of equal width, or of equal ratio; the automatic range of those covers the positive values.</source>
        <translation>等距或等比分組；等比分組的自動範圍只涵蓋正值。</translation>
    </message>
    <message>
        <source>linear</source>
        <comment>spacing</comment>
        <translation>線性</translation>
    </message>
    <message>
        <source>log</source>
        <comment>spacing</comment>
        <translation>對數</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>離群值</translation>
    </message>
    <message>
        <source>Count values outside the range apart, or in the end bins.</source>
        <translation>範圍以外的值另外計數，或計入頭尾兩組。</translation>
    </message>
    <message>
        <source>apart</source>
        <comment>outliers</comment>
        <translation>另外計數</translation>
    </message>
    <message>
        <source>clamp</source>
        <comment>outliers</comment>
        <translation>計入頭尾</translation>
    </message>
    <message>
        <source>A column that gives each row&apos;s weight; empty for none.</source>
        <translation>提供各列權重的欄位；留空表示不加權。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Beside the counts: a density that integrates to 1, a running total, or that as a share of the whole.</source>
        <translation>除了次數之外還可提供：積分為 1 的密度、累積次數，或其佔總數的比例。</translation>
    </message>
    <message>
        <source>count</source>
        <comment>form</comment>
        <translation>次數</translation>
    </message>
    <message>
        <source>density</source>
        <comment>form</comment>
        <translation>密度</translation>
    </message>
    <message>
        <source>cumulative</source>
        <comment>form</comment>
        <translation>累積</translation>
    </message>
    <message>
        <source>cumulative-share</source>
        <comment>form</comment>
        <translation>累積比例</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Gives a mesh the columns of a table that has a row for each vertex or triangle.</source>
        <translation>將表格的各欄附加到網格上，表格的每一列對應一個頂點或三角形。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>To</source>
        <translation>附加至</translation>
    </message>
    <message>
        <source>What each row belongs to; auto goes by the number of rows, and prefers vertices.</source>
        <translation>每一列對應的對象；「自動」會依列數判斷，並優先選擇頂點。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>to</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>vertices</source>
        <comment>to</comment>
        <translation>頂點</translation>
    </message>
    <message>
        <source>faces</source>
        <comment>to</comment>
        <translation>面</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>點</translation>
    </message>
    <message>
        <source>Shows three columns as a point cloud, which keeps the other columns.</source>
        <translation>將三個欄位顯示成點雲，其餘欄位也會保留。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named x, or else the next numeric one.</source>
        <translation>此軸所用的欄位；留空則使用名為 x 的欄位，沒有時使用下一個數值欄。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named y, or else the next numeric one.</source>
        <translation>此軸所用的欄位；留空則使用名為 y 的欄位，沒有時使用下一個數值欄。</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>The column for this axis; empty for the one named z, or else the next numeric one.</source>
        <translation>此軸所用的欄位；留空則使用名為 z 的欄位，沒有時使用下一個數值欄。</translation>
    </message>
    <message>
        <source>Keep the values, or stretch each axis from 0 to 1 for columns of different units.</source>
        <translation>維持原值，或在各欄單位不同時將每個軸縮放到 0 至 1。</translation>
    </message>
    <message>
        <source>original</source>
        <comment>scale</comment>
        <translation>原值</translation>
    </message>
    <message>
        <source>cube</source>
        <comment>scale</comment>
        <translation>單位立方體</translation>
    </message>
    <message>
        <source>Colours a mesh or points by a column, with a colour bar.</source>
        <translation>依某個欄位為網格或點上色，並顯示色階圖例。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Of the vertices or the faces; empty for the last attribute. Text gets a colour for each label.</source>
        <translation>頂點或面的某個欄位；留空表示最後一個屬性。文字欄的每種標籤各用一種色彩。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>色階</translation>
    </message>
    <message>
        <source>The colours for numbers; coolwarm is for values either side of the range&apos;s middle.</source>
        <translation>用於數值的配色；「冷暖」適合分布在範圍中點兩側的值。</translation>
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
        <translation>色階低端對應的值；「自動」是最小值。</translation>
    </message>
    <message>
        <source>The value at the map&apos;s high end; auto is the highest.</source>
        <translation>色階高端對應的值；「自動」是最大值。</translation>
    </message>
    <message>
        <source>Equal steps of colour for equal differences, or for equal ratios.</source>
        <translation>相同的色彩變化對應相同的差，或相同的比。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Marks the rows whose values lie in a range. Dragging over a histogram sets it.</source>
        <translation>標記數值落在某個範圍內的列。在直方圖上拖曳即可設定範圍。</translation>
    </message>
    <message>
        <source>Values from</source>
        <translation>數值來源</translation>
    </message>
    <message>
        <source>A row is selected where any of these is in the range; empty for every numeric column.</source>
        <translation>其中任一欄落在範圍內，該列就會被選取；留空表示所有數值欄。</translation>
    </message>
    <message>
        <source>The lowest value selected.</source>
        <translation>會被選取的最小值。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>min</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>The range&apos;s upper end.</source>
        <translation>範圍的上限。</translation>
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
        <translation>是否選取等於最大值的值；直方圖的組不包含該值。</translation>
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
        <translation>結果</translation>
    </message>
    <message>
        <source>The input with the selection marked, or a table of the selected rows alone.</source>
        <translation>帶有選取標記的輸入，或只含所選列的表格。</translation>
    </message>
    <message>
        <source>marks</source>
        <comment>result</comment>
        <translation>標記</translation>
    </message>
    <message>
        <source>rows</source>
        <comment>result</comment>
        <translation>列</translation>
    </message>
    <message>
        <source>A column that must be in a range of its own too; empty for none.</source>
        <translation>還必須落在其自身範圍內的另一欄；留空表示沒有。</translation>
    </message>
    <message>
        <source>Second condition</source>
        <translation>第二個條件</translation>
    </message>
    <message>
        <source>The second column&apos;s lowest value.</source>
        <translation>第二欄的最小值。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>second-min</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>The second column&apos;s upper end.</source>
        <translation>第二欄的上限。</translation>
    </message>
    <message>
        <source>none</source>
        <comment>second-max</comment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Whether a value equal to the second maximum is selected.</source>
        <translation>是否選取等於第二個最大值的值。</translation>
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
        <translation>量測</translation>
    </message>
    <message>
        <source>Finds the centroid, bounds, area and volume, and summarises each attribute.</source>
        <translation>計算形心、邊界、面積與體積，並彙整各個屬性。</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>紐結</translation>
    </message>
    <message>
        <source>Makes a closed, coloured trefoil mesh to try steps on.</source>
        <translation>產生封閉的彩色三葉結網格，供您試用各個步驟。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段數</translation>
    </message>
    <message>
        <source>Rings along the tube.</source>
        <translation>沿著管身排列的環數。</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>邊數</translation>
    </message>
    <message>
        <source>Vertices round each ring.</source>
        <translation>每個環上的頂點數。</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>波紋</translation>
    </message>
    <message>
        <source>The height of the bumps on the tube, whose radius is 0.45.</source>
        <translation>管身凸起的高度；管的半徑是 0.45。</translation>
    </message>
    <message>
        <source>Colour field</source>
        <translation>色彩場</translation>
    </message>
    <message>
        <source>Makes a colour volume to try steps on.</source>
        <translation>產生彩色的體積資料，供您試用各個步驟。</translation>
    </message>
    <message>
        <source>Samples along each side.</source>
        <translation>每邊的樣本數。</translation>
    </message>
    <message>
        <source>The cube&apos;s edge.</source>
        <translation>立方體的邊長。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色帶數</translation>
    </message>
    <message>
        <source>Cycles of colour from the centre to a corner.</source>
        <translation>從中心到頂角的色彩循環次數。</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Makes points that are evenly spaced round a square.</source>
        <translation>產生沿正方形四邊均勻分布的點。</translation>
    </message>
    <message>
        <source>How many there are in all.</source>
        <translation>點的總數。</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角點</translation>
    </message>
    <message>
        <source>The lowest x and y.</source>
        <translation>最小的 x 與 y。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>邊長</translation>
    </message>
    <message>
        <source>The length of each side.</source>
        <translation>每條邊的長度。</translation>
    </message>
    <message>
        <source>The distance between the samples of a raw block or of slices, along x, y and z.</source>
        <translation>原始資料或切片的樣本沿 x、y、z 的間隔。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-spacing</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原點</translation>
    </message>
    <message>
        <source>The position of the first sample of a raw block or of slices.</source>
        <translation>原始資料或切片中第一個樣本的位置。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-origin</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>A raw block&apos;s samples along x, y and z; auto takes them from a name such as head_256x256x128.raw.</source>
        <translation>原始資料沿 x、y、z 的樣本數；「自動」會從 head_256x256x128.raw 這類檔名取得。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-dimensions</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型別</translation>
    </message>
    <message>
        <source>The type of a raw block&apos;s values; auto takes it from the name, or else is uint8.</source>
        <translation>原始資料的數值型別；「自動」會從檔名取得，否則為 uint8。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-type</comment>
        <translation>自動</translation>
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
        <translation>分量數</translation>
    </message>
    <message>
        <source>A raw block&apos;s values for each sample: 3 for RGB, 4 for RGBA.</source>
        <translation>原始資料每個樣本的數值個數：RGB 是 3，RGBA 是 4。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>raw-components</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>位元組順序</translation>
    </message>
    <message>
        <source>The byte order of a raw block.</source>
        <translation>原始資料的位元組順序。</translation>
    </message>
    <message>
        <source>little</source>
        <comment>raw-endian</comment>
        <translation>小端序</translation>
    </message>
    <message>
        <source>big</source>
        <comment>raw-endian</comment>
        <translation>大端序</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>位元組</translation>
    </message>
    <message>
        <source>The bytes before a raw block&apos;s first sample.</source>
        <translation>原始資料第一個樣本之前的位元組數。</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>分隔符號</translation>
    </message>
    <message>
        <source>What lies between the fields of a text table.</source>
        <translation>文字表格中用來分隔欄位的字元。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>delimiter</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>comma</source>
        <comment>delimiter</comment>
        <translation>逗號</translation>
    </message>
    <message>
        <source>semicolon</source>
        <comment>delimiter</comment>
        <translation>分號</translation>
    </message>
    <message>
        <source>tab</source>
        <comment>delimiter</comment>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>bar</source>
        <comment>delimiter</comment>
        <translation>直線符號</translation>
    </message>
    <message>
        <source>spaces</source>
        <comment>delimiter</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小數點</translation>
    </message>
    <message>
        <source>The mark before a number&apos;s fraction; the other may group thousands.</source>
        <translation>小數部分之前的符號；另一種符號可當作千分位符號。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>decimal</comment>
        <translation>自動</translation>
    </message>
    <message>
        <source>point</source>
        <comment>decimal</comment>
        <translation>點</translation>
    </message>
    <message>
        <source>comma</source>
        <comment>decimal</comment>
        <translation>逗號</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>標題列</translation>
    </message>
    <message>
        <source>Whether the table&apos;s first row names its columns.</source>
        <translation>表格的第一列是否為欄位名稱。</translation>
    </message>
    <message>
        <source>auto</source>
        <comment>header</comment>
        <translation>自動</translation>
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
        <translation>略過行數</translation>
    </message>
    <message>
        <source>Lines to pass over at the top, where titles are not recognised.</source>
        <translation>無法辨識標題時，要在開頭略過的行數。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252 or GB18030. A byte-order mark overrides it.</source>
        <translation>文字的編碼，例如 windows-1252 或 GB18030。檔案帶有位元組順序標記時，以該標記為準。</translation>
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
        <translation>VTK 舊版格式</translation>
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
        <translation>TIFF 堆疊</translation>
    </message>
    <message>
        <source>Raw block</source>
        <translation>原始資料</translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation>NumPy 陣列</translation>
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
        <translation>文字表格</translation>
    </message>
    <message>
        <source>a mesh</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>二進位 glTF</translation>
    </message>
    <message>
        <source>VTK polygons</source>
        <translation>VTK 多邊形</translation>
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
        <translation>樣本</translation>
    </message>
    <message>
        <source>voxels</source>
        <translation>體素</translation>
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
        <translation>VTK 影像</translation>
    </message>
    <message>
        <source>PLY points</source>
        <translation>PLY 點</translation>
    </message>
    <message>
        <source>PLY faces</source>
        <translation>PLY 面</translation>
    </message>
    <message>
        <source>a volume</source>
        <translation>體積資料</translation>
    </message>
    <message>
        <source>an image</source>
        <translation>影像</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>PNG, 16-bit</source>
        <translation>PNG（16 位元）</translation>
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
        <translation>直方圖</translation>
    </message>
    <message>
        <source>measurements</source>
        <translation>量測結果</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>導覽</translation>
    </message>
    <message>
        <source>Every step, on a knot. Drag the twist&apos;s angle and watch the rest follow.</source>
        <translation>以一個紐結示範所有步驟。拖曳扭轉角度，看其餘步驟跟著變化。</translation>
    </message>
    <message>
        <source>Cornell box</source>
        <translation>康乃爾盒</translation>
    </message>
    <message>
        <source>A room of exact shapes, lit by one lamp.</source>
        <translation>由精確幾何體構成的房間，以一盞燈照明。</translation>
    </message>
    <message>
        <source>Deformers</source>
        <translation>變形器</translation>
    </message>
    <message>
        <source>Stretch, taper, twist and bend in one stack. Drag the handles in the view.</source>
        <translation>依序疊加拉伸、錐化、扭轉與彎曲。試著拖曳檢視中的控點。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特徵</translation>
    </message>
    <message>
        <source>A table colours a mesh. Drag over the histogram to select.</source>
        <translation>以表格為網格上色。在直方圖上拖曳即可選取。</translation>
    </message>
    <message>
        <source>Glass knot</source>
        <translation>玻璃紐結</translation>
    </message>
    <message>
        <source>A twisted knot of tinted glass. Drag the twist&apos;s angle.</source>
        <translation>扭轉的有色玻璃紐結。試著拖曳扭轉角度。</translation>
    </message>
    <message>
        <source>Soap bubble</source>
        <translation>肥皂泡</translation>
    </message>
    <message>
        <source>Thin films, with depth of field.</source>
        <translation>薄膜效果，帶有景深。</translation>
    </message>
    <message>
        <source>The centroid and residual sum of 160 points round a square.</source>
        <translation>正方形四邊上 160 個點的形心與殘差和。</translation>
    </message>
    <message>
        <source>Voxel scene</source>
        <translation>體素場景</translation>
    </message>
    <message>
        <source>Coloured voxels under a sun and a lamp.</source>
        <translation>陽光與燈光下的彩色體素。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All supported files</source>
        <translation>所有支援的檔案</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>磁碟機</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>資料夾</translation>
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
        <translation>檔案類型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 個點</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln 個三角形</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 個樣本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 outside</source>
        <translation>%1，%L2 個在範圍外</translation>
    </message>
    <message numerus="yes">
        <source>%Ln voxel(s)</source>
        <translation>
            <numerusform>%Ln 個體素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln brick(s)</source>
        <translation>
            <numerusform>%Ln 個區塊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) per pixel</source>
        <translation>
            <numerusform>每像素 %Ln 次取樣</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) × %L1</source>
        <translation>
            <numerusform>%Ln 列 × %L1 欄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 × %Ln bin(s)</source>
        <translation>
            <numerusform>%L1 × %Ln 組</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>%Ln 個組件</numerusform>
        </translation>
    </message>
    <message>
        <source>area %L1</source>
        <translation>面積 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 欄</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WindowViews</name>
    <message>
        <source>OpenGL gave no context to draw the picture in.</source>
        <translation>OpenGL 沒有提供可繪製影像的繪圖環境。</translation>
    </message>
    <message>
        <source>The graphics driver was reset. Export the picture again.</source>
        <translation>圖形驅動程式已重設。請重新匯出影像。</translation>
    </message>
</context>
<context>
    <name>warpbench::Application</name>
    <message>
        <source>This display has no OpenGL 3.3, which the window needs. Install the GPU&apos;s driver, or Mesa&apos;s (on Debian: libgl1-mesa-dri). warpbench-cli computes without OpenGL.</source>
        <translation>此顯示裝置不支援視窗所需的 OpenGL 3.3。請安裝 GPU 或 Mesa 的驅動程式（Debian 上是 libgl1-mesa-dri）。warpbench-cli 不需要 OpenGL 即可計算。</translation>
    </message>
</context>
<context>
    <name>warpbench::Autosave</name>
    <message>
        <source>Autosave failed, so save your work yourself: %1</source>
        <translation>自動儲存失敗，請自行存檔：%1</translation>
    </message>
    <message>
        <source>Warpbench stopped with an unsaved project, last changed %1.</source>
        <translation>Warpbench 上次意外結束時有一個未儲存的專案，最後修改於 %1。</translation>
    </message>
    <message>
        <source>Warpbench stopped with unsaved changes to %1, last changed %2.</source>
        <translation>Warpbench 上次意外結束時，%1 有未儲存的變更，最後修改於 %2。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後</translation>
    </message>
</context>
<context>
    <name>warpbench::BackgroundJobs</name>
    <message>
        <source>Progress</source>
        <translation>進度</translation>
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
        <translation>控點</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前後對照</translation>
    </message>
    <message>
        <source>Handles: show the selected deformer&apos;s pivot and limits, to drag them</source>
        <translation>控點：顯示所選變形器的軸心與界限，以便拖曳</translation>
    </message>
    <message>
        <source>Before and After: show the step&apos;s input beside its result</source>
        <translation>前後對照：並排顯示步驟的輸入與結果</translation>
    </message>
    <message>
        <source>3D view of the step&apos;s input</source>
        <translation>步驟輸入的 3D 檢視</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之後：%1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>The shown item has no input.</source>
        <translation>目前顯示的項目沒有輸入。</translation>
    </message>
</context>
<context>
    <name>warpbench::ComparePanel</name>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>數值個數</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>相異個數</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>絕對誤差</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相對誤差</translation>
    </message>
    <message>
        <source>ULP</source>
        <translation>ULP</translation>
    </message>
    <message>
        <source>Go to Worst</source>
        <translation>移至最大差異</translation>
    </message>
    <message>
        <source>Show Difference</source>
        <translation>顯示差異</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>CPU against CUDA</source>
        <translation>CPU 對照 CUDA</translation>
    </message>
    <message>
        <source>Against File…</source>
        <translation>對照檔案…</translation>
    </message>
    <message>
        <source>Against Folder…</source>
        <translation>對照資料夾…</translation>
    </message>
    <message>
        <source>Run every step on both back ends</source>
        <translation>在兩種後端上分別執行每個步驟</translation>
    </message>
    <message>
        <source>Compare the selected item with a saved result, or with a file that your own program wrote</source>
        <translation>將所選項目與已儲存的結果，或您自己的程式所寫出的檔案相比較</translation>
    </message>
    <message>
        <source>Compare every step with the file of its name in a folder</source>
        <translation>將每個步驟與資料夾中的同名檔案相比較</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容許誤差</translation>
    </message>
    <message>
        <source>Kind of tolerance</source>
        <translation>容許誤差的種類</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>絕對</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>相對</translation>
    </message>
    <message>
        <source>Comparison of each step, with its largest errors</source>
        <translation>各步驟的比較結果與最大誤差</translation>
    </message>
    <message>
        <source>Not run since the project changed.</source>
        <translation>專案變更後尚未執行。</translation>
    </message>
    <message>
        <source>Not run. Choose above what to compare.</source>
        <translation>尚未執行。請在上方選擇要比較的內容。</translation>
    </message>
    <message>
        <source>Not run. Select the item to compare first.</source>
        <translation>尚未執行。請先選取要比較的項目。</translation>
    </message>
    <message>
        <source>Compare %1 Against</source>
        <translation>選擇要與 %1 比較的檔案</translation>
    </message>
    <message>
        <source>Compare Against Saved Results</source>
        <translation>與已儲存的結果比較</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>對照 %1</translation>
    </message>
    <message>
        <source>Not run. The tolerance takes a number from 0 up.</source>
        <translation>尚未執行。容許誤差應為不小於 0 的數值。</translation>
    </message>
    <message>
        <source>Not run to its end yet.</source>
        <translation>尚未執行完畢。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比較</translation>
    </message>
    <message>
        <source>Not run. There is nothing to compare.</source>
        <translation>尚未執行。沒有可比較的內容。</translation>
    </message>
    <message>
        <source>Passed: %1.</source>
        <translation>通過：%1。</translation>
    </message>
    <message>
        <source>Different: %1.</source>
        <translation>有差異：%1。</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>尚未執行。%1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未執行</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>within tolerance</source>
        <translation>在容許誤差內</translation>
    </message>
    <message>
        <source>different</source>
        <translation>有差異</translation>
    </message>
    <message>
        <source>pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The worst is %1 in %2: %3 against %4.</source>
        <translation>差異最大的是 %1（%2）：%3 對 %4。</translation>
    </message>
    <message>
        <source>Note: %1.</source>
        <translation>附註：%1。</translation>
    </message>
</context>
<context>
    <name>warpbench::DatasetFiles</name>
    <message>
        <source>Opening %1</source>
        <translation>正在開啟 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>開啟 %1</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>重新連結 %1</translation>
    </message>
    <message>
        <source>Choose the Data for %1</source>
        <translation>選擇 %1 的資料</translation>
    </message>
    <message>
        <source>Reload data</source>
        <translation>重新載入資料</translation>
    </message>
    <message>
        <source>Opened %1: %2</source>
        <translation>已開啟 %1：%2</translation>
    </message>
</context>
<context>
    <name>warpbench::DeformHandles</name>
    <message>
        <source>Handles of the pivot and limits</source>
        <translation>軸心與界限的控點</translation>
    </message>
    <message>
        <source>Drag the pivot. Shift keeps it on the axis.</source>
        <translation>拖曳軸心。按住 Shift 可讓它保持在軸上。</translation>
    </message>
    <message>
        <source>Drag the limit along the axis.</source>
        <translation>沿著軸拖曳界限。</translation>
    </message>
</context>
<context>
    <name>warpbench::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>裝置(&amp;D)</translation>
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
        <translation>使用 CUDA-GL 互通(&amp;I)</translation>
    </message>
    <message>
        <source>Device: %1</source>
        <translation>裝置：%1</translation>
    </message>
    <message numerus="yes">
        <source>Device: CPU (%n thread(s))</source>
        <translation>
            <numerusform>裝置：CPU（%n 個執行緒）</numerusform>
        </translation>
    </message>
    <message>
        <source>CUDA-GL interop</source>
        <translation>CUDA-GL 互通</translation>
    </message>
    <message>
        <source>CUDA with host copy</source>
        <translation>CUDA（經主機複製）</translation>
    </message>
    <message>
        <source>Display: %1</source>
        <translation>顯示：%1</translation>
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
        <translation>找不到或無法讀取 %1。其步驟都已保留，找到檔案後就會執行。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>尋找…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Changed on disk: %1</source>
        <translation>磁碟上的檔案已變更：%1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Its data stays until the project is closed.</source>
        <translation>%1 已遭刪除或移動。其資料會保留到專案關閉為止。</translation>
    </message>
</context>
<context>
    <name>warpbench::Document</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>變更 %2 的%1</translation>
    </message>
    <message>
        <source>Pin %1</source>
        <translation>釘選 %1</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>取消釘選 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重新命名 %1</translation>
    </message>
</context>
<context>
    <name>warpbench::EditActions</name>
    <message>
        <source>Re&amp;name</source>
        <translation>重新命名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>再製(&amp;D)</translation>
    </message>
    <message>
        <source>Disa&amp;ble</source>
        <translation>停用(&amp;B)</translation>
    </message>
    <message>
        <source>A disabled step keeps its values, and hands on its input unchanged.</source>
        <translation>停用的步驟會保留其參數值，並將輸入原封不動地往下傳遞。</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>刪除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Insert into Chain</source>
        <translation>插入步驟鏈(&amp;I)</translation>
    </message>
    <message>
        <source>Makes the other steps that read this step&apos;s input read this step.</source>
        <translation>讓讀取此步驟之輸入的其他步驟，改為讀取此步驟。</translation>
    </message>
    <message>
        <source>Insert %1 into its chain</source>
        <translation>將 %1 插入步驟鏈</translation>
    </message>
    <message>
        <source>Run &amp;Earlier</source>
        <translation>提前執行(&amp;E)</translation>
    </message>
    <message>
        <source>Swaps this step with the one that it reads.</source>
        <translation>將此步驟與它所讀取的步驟對調。</translation>
    </message>
    <message>
        <source>Run %1 earlier</source>
        <translation>提前執行 %1</translation>
    </message>
    <message>
        <source>Run La&amp;ter</source>
        <translation>延後執行(&amp;T)</translation>
    </message>
    <message>
        <source>Swaps this step with one that reads it.</source>
        <translation>將此步驟與讀取它的步驟對調。</translation>
    </message>
    <message>
        <source>Run %1 later</source>
        <translation>延後執行 %1</translation>
    </message>
    <message>
        <source>Changes the order of the list, and no result.</source>
        <translation>只變更清單順序，不影響任何結果。</translation>
    </message>
    <message>
        <source>Move U&amp;p in List</source>
        <translation>在清單中上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>上移 %1</translation>
    </message>
    <message>
        <source>Move Do&amp;wn in List</source>
        <translation>在清單中下移(&amp;W)</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>下移 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>再製 %1</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>啟用 %1</translation>
    </message>
    <message>
        <source>Disable %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>Deleted %1, and with it the steps that needed it: %2. Undo brings them back.</source>
        <translation>已刪除 %1 以及需要它的步驟：%2。按「復原」即可救回。</translation>
    </message>
</context>
<context>
    <name>warpbench::ExportActions</name>
    <message>
        <source>&amp;Export Selected Item…</source>
        <translation>匯出所選項目(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Timings…</source>
        <translation>匯出計時資料(&amp;T)…</translation>
    </message>
    <message>
        <source>Export Perfetto T&amp;race…</source>
        <translation>匯出 Perfetto 追蹤記錄(&amp;R)…</translation>
    </message>
    <message>
        <source>Export &amp;Image of 3D View…</source>
        <translation>匯出 3D 檢視的影像(&amp;I)…</translation>
    </message>
    <message>
        <source>Export Ani&amp;mation…</source>
        <translation>匯出動畫(&amp;M)…</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>匯出報告…</translation>
    </message>
    <message>
        <source>Export Image of &amp;Histogram…</source>
        <translation>匯出直方圖的影像(&amp;H)…</translation>
    </message>
    <message>
        <source>Export Image of Timin&amp;gs…</source>
        <translation>匯出計時圖的影像(&amp;G)…</translation>
    </message>
    <message>
        <source>Export Image of S&amp;weep…</source>
        <translation>匯出掃描圖的影像(&amp;W)…</translation>
    </message>
    <message>
        <source>Select a dataset, or a step that has a result, to export it.</source>
        <translation>請選取要匯出的資料集，或已有結果的步驟。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已匯出 %1</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>匯出追蹤記錄</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在匯出 %1</translation>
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
        <translation>寬度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超取樣</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>What will be written</source>
        <translation>即將寫入的內容</translation>
    </message>
    <message>
        <source>Present size</source>
        <translation>目前尺寸</translation>
    </message>
    <message>
        <source>Twice as large</source>
        <translation>兩倍尺寸</translation>
    </message>
    <message>
        <source>Four times as large</source>
        <translation>四倍尺寸</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>Full HD</translation>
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
        <translation>自訂</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>%1 × %1 samples a pixel</source>
        <translation>每像素 %1 × %1 次取樣</translation>
    </message>
    <message>
        <source>As in the view</source>
        <translation>與檢視相同</translation>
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
        <translation>超取樣(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>It is ray traced with the samples that its step sets.</source>
        <translation>會依其步驟設定的取樣數進行光線追蹤。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Main view: %1</source>
        <translation>主檢視：%1</translation>
    </message>
    <message>
        <source>Other view: %1</source>
        <translation>其他檢視：%1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>變動的對象</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>結束值</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>影格數</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>影格速率</translation>
    </message>
    <message>
        <source>Turntable: the camera goes once round</source>
        <translation>轉盤：攝影機環繞一圈</translation>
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
        <translation>MP4 影片</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>動作(&amp;M)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>來向</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation>影格數(&amp;R)</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>Frames &amp;a second</source>
        <translation>影格速率(&amp;A)</translation>
    </message>
    <message>
        <source>Give two different values, or nothing will move.</source>
        <translation>請輸入兩個不同的值，否則畫面不會變動。</translation>
    </message>
    <message>
        <source>MP4 has no transparency. Choose another background, or numbered PNGs.</source>
        <translation>MP4 不支援透明。請選擇其他背景，或匯出 PNG 序列。</translation>
    </message>
    <message>
        <source>A movie of %1 s.</source>
        <translation>長度 %1 秒的影片。</translation>
    </message>
    <message>
        <source>%1 files, numbered from 0001.</source>
        <translation>%1 個檔案，從 0001 開始編號。</translation>
    </message>
</context>
<context>
    <name>warpbench::FileActions</name>
    <message>
        <source>Warpbench project</source>
        <translation>Warpbench 專案</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新增專案(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Slices or Bricks…</source>
        <translation>開啟切片或區塊資料夾(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Open with &amp;Preview…</source>
        <translation>預覽並開啟(&amp;P)…</translation>
    </message>
    <message>
        <source>Open with Preview</source>
        <translation>預覽並開啟</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>開啟範例(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;load Data</source>
        <translation>重新載入資料(&amp;L)</translation>
    </message>
    <message>
        <source>Replace Selected &amp;Data…</source>
        <translation>取代所選資料(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>儲存專案(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>另存專案(&amp;A)…</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在開啟 %1</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>已開啟 %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未儲存的變更</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>要儲存這個專案的變更嗎？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>儲存專案</translation>
    </message>
</context>
<context>
    <name>warpbench::FrameTimeline</name>
    <message>
        <source>Compute</source>
        <translation>運算</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>傳輸</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Timeline of the last frame</source>
        <translation>上一個影格的時間軸</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>上一個影格</translation>
    </message>
    <message>
        <source>Last frame: %1 ms</source>
        <translation>上一個影格：%1 ms</translation>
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
        <translation>GPU 沒有回應。</translation>
    </message>
</context>
<context>
    <name>warpbench::GpuNotice</name>
    <message>
        <source>Continue on the CPU</source>
        <translation>改用 CPU 繼續</translation>
    </message>
    <message>
        <source>The GPU stopped working, and is back after a restart. The project is intact.</source>
        <translation>GPU 已停止運作，重新啟動後即可恢復。專案完好無損。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重新啟動</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. Ask for less, or use the CPU.</source>
        <translation>GPU 記憶體不足。請降低設定，或改用 CPU。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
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
        <translation>疊加</translation>
    </message>
    <message>
        <source>Draw up to six columns on the same axes.</source>
        <translation>在同一組座標軸上繪製最多六欄。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>對數</translation>
    </message>
    <message>
        <source>Draw the counts on a logarithmic scale.</source>
        <translation>以對數刻度繪製次數。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove the selection that was dragged over the bins.</source>
        <translation>清除在各組上拖曳出的選取範圍。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方圖</translation>
    </message>
    <message>
        <source>Drag over bins to select their rows. In a heat map of rows, click one or scroll to zoom.</source>
        <translation>在各組上拖曳可選取對應的列。在逐列的熱圖中，可按一下某一列，或捲動來縮放。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄位</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row </source>
        <translation>列 </translation>
    </message>
    <message>
        <source>Add a Histogram step to see its chart here.</source>
        <translation>新增「直方圖」步驟後，圖表會顯示在這裡。</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Select Rows</source>
        <translation>選取列</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>清除選取</translation>
    </message>
</context>
<context>
    <name>warpbench::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside it, for those who cannot read the rest of the window.</extracomment>
        <translation>語言 / &amp;Language</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>依系統設定(&amp;S)</translation>
    </message>
    <message>
        <source>Warpbench will be in %1 when it next starts.</source>
        <translation>Warpbench 下次啟動時將使用的語言：%1。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重新啟動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍後</translation>
    </message>
</context>
<context>
    <name>warpbench::MainWindow</name>
    <message>
        <source>The GPU stopped working and froze the window, so Warpbench restarted on the CPU. %1</source>
        <translation>GPU 停止運作並使視窗失去回應，因此 Warpbench 已改用 CPU 重新啟動。%1</translation>
    </message>
    <message>
        <source>A GPU workbench for meshes, volumes and tables.</source>
        <translation>處理網格、體積資料與表格的 GPU 工作台。</translation>
    </message>
    <message>
        <source>Where kernels run.</source>
        <translation>執行核心函式的裝置。</translation>
    </message>
    <message>
        <source>Data or a project to open.</source>
        <translation>要開啟的資料或專案。</translation>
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
        <translation>狀態列中的工作完成或取消後，視窗就會關閉。</translation>
    </message>
</context>
<context>
    <name>warpbench::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>移至(&amp;G)</translation>
    </message>
    <message>
        <source>3D View</source>
        <translation>3D 檢視</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重設版面配置(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Warpbench</source>
        <translation>關於 Warpbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Warpbench</source>
        <translation>關於 Warpbench</translation>
    </message>
    <message>
        <source>Warpbench %1, a GPU workbench for meshes, volumes and tables.</source>
        <translation>Warpbench %1，處理網格、體積資料與表格的 GPU 工作台。</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
</context>
<context>
    <name>warpbench::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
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
        <translation>編輯</translation>
    </message>
    <message>
        <source>&amp;New 3D View</source>
        <translation>新增 3D 檢視(&amp;N)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方圖</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>掃描</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>訊息</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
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
        <translation>重設%1</translation>
    </message>
</context>
<context>
    <name>warpbench::ParameterPanel</name>
    <message>
        <source>Parameters</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Open a mesh, volume or table, or drop one on this window.</source>
        <translation>開啟網格、體積資料或表格，或將檔案拖放到這個視窗。</translation>
    </message>
    <message>
        <source>Size: %L1 × %L2 × %L3</source>
        <translation>尺寸：%L1 × %L2 × %L3</translation>
    </message>
    <message>
        <source>Spacing: %L1 × %L2 × %L3</source>
        <translation>間距：%L1 × %L2 × %L3</translation>
    </message>
    <message>
        <source>Values: %L1 to %L2 (%3)</source>
        <translation>數值：%L1 至 %L2（%3）</translation>
    </message>
    <message>
        <source>Read Options…</source>
        <translation>讀取選項…</translation>
    </message>
    <message>
        <source>Add a step from the toolbar to work on it.</source>
        <translation>從工具列新增步驟來處理它。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Change the input of %1</source>
        <translation>變更 %1 的輸入</translation>
    </message>
</context>
<context>
    <name>warpbench::PickCard</name>
    <message>
        <source>Values of what was clicked</source>
        <translation>所點選對象的數值</translation>
    </message>
    <message>
        <source>Voxel (%1)</source>
        <translation>體素 (%1)</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Voxel (%1) at (%2) has the colour (%3)</source>
        <translation>體素 (%1) 位於 (%2)，色彩為 (%3)</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>點 %1</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>頂點 %1</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>樣本 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>More in Messages</source>
        <translation>更多內容請見「訊息」</translation>
    </message>
</context>
<context>
    <name>warpbench::PictureExports</name>
    <message>
        <source>Show something in the 3D view first, to export its picture.</source>
        <translation>請先在 3D 檢視中顯示內容，再匯出其影像。</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>匯出動畫</translation>
    </message>
    <message>
        <source>Export Image</source>
        <translation>匯出影像</translation>
    </message>
    <message>
        <source>To repeat this export, save the project and run: %1</source>
        <translation>若要重複這次匯出，請儲存專案後執行：%1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已匯出 %1</translation>
    </message>
    <message>
        <source>Exported the frames from %1 to %2</source>
        <translation>已匯出從 %1 到 %2 的各個影格</translation>
    </message>
    <message>
        <source>%1 exists already. Replace the frames of this name?</source>
        <translation>%1 已經存在。要取代同名的影格嗎？</translation>
    </message>
    <message>
        <source>Open a project or a file first, to export its report.</source>
        <translation>請先開啟專案或檔案，再匯出報告。</translation>
    </message>
    <message>
        <source>Export Report Into</source>
        <translation>將報告匯出至</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在匯出 %1</translation>
    </message>
</context>
<context>
    <name>warpbench::ProjectPanel</name>
    <message>
        <source>Project</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>未載入</translation>
    </message>
    <message>
        <source>select to render</source>
        <translation>選取後算繪</translation>
    </message>
    <message>
        <source>Pin to keep it in the 3D view</source>
        <translation>釘選後會一直顯示在 3D 檢視中</translation>
    </message>
</context>
<context>
    <name>warpbench::ReadOptionsDialog</name>
    <message>
        <source>Read %1</source>
        <translation>讀取 %1</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在讀取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s), %L1 numeric</source>
        <translation>
            <numerusform>%Ln 欄，其中 %L1 欄為數值</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>warpbench::RecentFiles</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>開啟最近使用的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
</context>
<context>
    <name>warpbench::SceneView</name>
    <message>
        <source>3D view</source>
        <translation>3D 檢視</translation>
    </message>
    <message>
        <source>The graphics driver was reset. The view is drawn anew, and nothing is lost.</source>
        <translation>圖形驅動程式已重設。檢視已重新繪製，沒有遺失任何內容。</translation>
    </message>
</context>
<context>
    <name>warpbench::StartScreen</name>
    <message>
        <source>Open a mesh, point cloud, volume, table or project, or drop one on this window.</source>
        <translation>開啟網格、點雲、體積資料、表格或專案，或將檔案拖放到這個視窗。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使用的檔案</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>開啟過的檔案會列在這裡。</translation>
    </message>
</context>
<context>
    <name>warpbench::StepActions</name>
    <message>
        <source>&amp;Add Step</source>
        <translation>新增步驟(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Make Data</source>
        <translation>產生資料(&amp;M)</translation>
    </message>
    <message>
        <source>For &amp;Other Data</source>
        <translation>適用於其他資料(&amp;O)</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>新增%1</translation>
    </message>
</context>
<context>
    <name>warpbench::SweepPanel</name>
    <message>
        <source>Setting to vary</source>
        <translation>要掃描的設定</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>數值個數</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>暖機次數</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>計時次數</translation>
    </message>
    <message>
        <source>What to plot</source>
        <translation>要繪製的量值</translation>
    </message>
    <message>
        <source>State of the sweep</source>
        <translation>掃描狀態</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Run Sweep</source>
        <translation>執行掃描</translation>
    </message>
    <message>
        <source>Chart of the sweep</source>
        <translation>掃描圖表</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>時間中位數</translation>
    </message>
    <message>
        <source>Values are a list (1,2,3) or a range: 0:90:15 in steps, 32:1024:x2 in factors, 0:90/4 by count.</source>
        <translation>數值可以是清單（1,2,3）或範圍：0:90:15 依間隔，32:1024:x2 依倍數，0:90/4 依個數。</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>暖機</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Add a step first.</source>
        <translation>請先新增步驟。</translation>
    </message>
    <message>
        <source>Sweeping %1</source>
        <translation>正在掃描 %1</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>尚未執行。%1</translation>
    </message>
    <message>
        <source>The fastest on %1 is %2, with %3 ms of kernels.</source>
        <translation>在 %1 上最快的是 %2，核心函式費時 %3 ms。</translation>
    </message>
    <message>
        <source>Export Sweep</source>
        <translation>匯出掃描結果</translation>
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
        <translation>顯示面的屬性。</translation>
    </message>
    <message>
        <source>Export Rows…</source>
        <translation>匯出列…</translation>
    </message>
    <message>
        <source>Write the selected rows to a file.</source>
        <translation>將選取的列寫入檔案。</translation>
    </message>
    <message>
        <source>What the table shows</source>
        <translation>表格顯示的內容</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>Selected rows</source>
        <translation>選取的列</translation>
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
        <translation>已選取 %L1 列，共 %L2 列</translation>
    </message>
    <message>
        <source>Infinite values count as missing.</source>
        <translation>無限大視為缺漏值。</translation>
    </message>
    <message>
        <source>All rows are shown. Drag over a histogram to select some.</source>
        <translation>目前顯示所有列。在直方圖上拖曳可選取其中一部分。</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows</source>
        <translation>前 %L1 列，共 %L2 列</translation>
    </message>
    <message>
        <source>Rows: %L1, columns: %L2</source>
        <translation>%L1 列，%L2 欄</translation>
    </message>
</context>
<context>
    <name>warpbench::ThemeMenu</name>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>依系統設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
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
        <translation>核心函式</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>95%</source>
        <translation>95%</translation>
    </message>
    <message>
        <source>Of limit</source>
        <translation>佔上限</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>M items/s</source>
        <translation>百萬項/秒</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Timed by</source>
        <translation>計時方式</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>圖表類型</translation>
    </message>
    <message>
        <source>Medians</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
    <message>
        <source>Chart of kernel times</source>
        <translation>核心函式時間圖表</translation>
    </message>
    <message>
        <source>Kernel times in milliseconds</source>
        <translation>核心函式時間（毫秒）</translation>
    </message>
    <message>
        <source>The 95th percentile of the last 256 runs, in milliseconds.</source>
        <translation>最近 256 次執行的第 95 百分位數，單位為毫秒。</translation>
    </message>
    <message>
        <source>Bytes read and written, as a share of what a plain copy moves in the same time.</source>
        <translation>讀寫的位元組數，佔相同時間內單純複製所能搬移之位元組數的比例。</translation>
    </message>
    <message>
        <source>%1 of %2 in use. A copy moves %3 GB/s.</source>
        <translation>已使用 %1，共 %2。複製速度為 %3 GB/s。</translation>
    </message>
    <message>
        <source>%1 of %2 in use.</source>
        <translation>已使用 %1，共 %2。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D 檢視</translation>
    </message>
    <message>
        <source>Milliseconds in %1, timed by %2.</source>
        <translation>在 %1 中所花的毫秒數，計時方式：%2。</translation>
    </message>
    <message>
        <source>Its bytes are the size of its arrays, which it may read only in part or more than once.</source>
        <translation>其位元組數以陣列大小計算，但陣列可能只被讀取一部分，也可能被讀取多次。</translation>
    </message>
</context>
<context>
    <name>warpbench::TraceSwitch</name>
    <message>
        <source>Ray Traced</source>
        <translation>光線追蹤</translation>
    </message>
    <message>
        <source>Add a ray-traced picture</source>
        <translation>新增光線追蹤影像</translation>
    </message>
</context>
<context>
    <name>warpbench::ValueEditor</name>
    <message>
        <source>all numeric</source>
        <translation>所有數值欄</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>選擇欄位</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>挑選色彩</translation>
    </message>
</context>
<context>
    <name>warpbench::ViewBar</name>
    <message>
        <source>3D View</source>
        <translation>3D 檢視</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>符合視窗</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交投影</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>照明</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>剖面</translation>
    </message>
    <message>
        <source>No cut</source>
        <translation>不剖切</translation>
    </message>
    <message>
        <source>Cut across x</source>
        <translation>垂直於 x 剖切</translation>
    </message>
    <message>
        <source>Cut across y</source>
        <translation>垂直於 y 剖切</translation>
    </message>
    <message>
        <source>Cut across z</source>
        <translation>垂直於 z 剖切</translation>
    </message>
    <message>
        <source>Position of the cut</source>
        <translation>剖切位置</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>邊線</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>座標軸</translation>
    </message>
    <message>
        <source>Scale Bar</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Standard Views</source>
        <translation>標準視角</translation>
    </message>
    <message>
        <source>From +%1</source>
        <translation>從 +%1 看</translation>
    </message>
    <message>
        <source>From −%1</source>
        <translation>從 −%1 看</translation>
    </message>
    <message>
        <source>Three-Quarter</source>
        <translation>斜視角</translation>
    </message>
    <message>
        <source>%1 Is Up</source>
        <translation>%1 軸朝上</translation>
    </message>
</context>
<context>
    <name>warpbench::ViewDock</name>
    <message>
        <source>3D View %1</source>
        <translation>3D 檢視 %1</translation>
    </message>
    <message>
        <source>Item in this view</source>
        <translation>這個檢視中顯示的項目</translation>
    </message>
    <message>
        <source>Choose an item</source>
        <translation>選擇項目</translation>
    </message>
</context>
</TS>
