#include "scratch.h"

#include <QStringEncoder>

#include <sstream>

namespace warpbench {
namespace {

using namespace std::string_literals;
using test::bytesOf;
using test::textOf;

std::string encoded(const char* text, QStringEncoder encoder)
{
    return QByteArray(encoder.encode(QString::fromUtf8(text))).toStdString();
}

std::string npyFile(const std::string& type, const std::string& shape, const std::string& values,
                    const std::string& fortran = "False")
{
    const std::string header =
        "{'descr': " + type + ", 'fortran_order': " + fortran + ", 'shape': (" + shape + "), }\n";
    return "\x93NUMPY\1\0"s + bytesOf(static_cast<uint16_t>(header.size())) + header + values;
}

class TableFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    QString read(std::string_view text, const Values& options = {})
    {
        QString result;
        const QString error = test::errorOf([&] { result = textOf(m_scratch.read<Table>("t.CSV", text, options)); });
        return error + result;
    }

private slots:
    void filesAsPeopleSaveThemMatchACleanOne_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        const std::string rows = "a,1.5,1200\nb,-0.25,\nc,3,7\n";
        const std::string clean = "name,x,n\n" + rows;
        add("clean", clean);
        add("no last line end", "name,x,n\na,1.5,1200\nb,-0.25,\nc,3,7");
        add("CRLF", "name,x,n\r\na,1.5,1200\r\nb,-0.25,\r\nc,3,7\r\n");
        add("CR", "name,x,n\ra,1.5,1200\rb,-0.25,\rc,3,7\r");
        add("byte-order mark", "\xef\xbb\xbf" + clean);
        add("UTF-16", encoded("name\tx\tn\r\na\t1.5\t1200\r\nb\t-0.25\t\r\nc\t3\t7\r\n",
                              QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)));
        add("semicolons and decimal commas", "name;x;n\na;1,5;1.200\nb;-0,25;\nc;3;7\n");
        add("tabs and decimal commas", "name\tx\tn\na\t1,5\t1 200\nb\t-0,25\t\nc\t3\t7\n");
        add("quoted decimal commas", "name,x,n\na,\"1,5\",1200\nb,\"-0,25\",\nc,3,7\n");
        add("quoted thousands", "name,x,n\na,1.5,\"1,200\"\nb,-0.25,\nc,3,7\n");
        add("aligned with spaces", " name     x     n\n    a   1.5  1200\n    b -0.25    NA\n    c     3     7  \n");
        add("bars", "name|x|n\na|1.5|1200\nb|-0.25|\nc|3|7\n");
        add("sep line", "sep=;\nname;x;n\na;1.5;1200\nb;-0.25;\nc;3;7\n");
        add("padded fields", "name , x , n\na , 1.5 , 1200\nb , -0.25 ,  \nc , 3 , 7\n");
        add("all quoted", "\"name\",\"x\",\"n\"\n\"a\",\"1.5\",\"1200\"\n\"b\",\"-0.25\",\"\"\n\"c\",\"3\",\"7\"\n");
        add("titles", "Results of 2024\nExported by Ann, on Monday\n\n" + clean);
        add("padded titles", "Results,,\n,,\n" + clean);
        add("groups above the header", "Who,What,\n" + clean);
        add("comments", "# one, two, three\n#\nname,x,n\na,1.5,1200\n# later\nb,-0.25,\nc,3,7\n");
        add("header in a comment", "# name,x,n\n" + rows);
        add("units", "name,x,n\n,[mm],[g]\n" + rows);
        add("empty rows", "\nname,x,n\n\na,1.5,1200\n,,\nb,-0.25,\n \nc,3,7\n\n,,\n");
        add("no units", "name,x,n\n,-,-\n" + rows);
        add("totals", clean + "Total,4.25,1207\n");
        add("mixed decimal marks", "name;x;n\na;1,5;1200\nb;-.25;\nc;3,0;7\n");
        add("full-width digits", "name,x,n\na,\uff11\uff0e\uff15,1200\nb,-0.25,\nc,3,7\n");
        add("notes", clean + "\nSource: a survey\n");
        add("closing delimiters", "name,x,n,\na,1.5,1200,\nb,-0.25,,\nc,3,7,\n");
        add("margin", ",name,x,n\n,a,1.5,1200\n,b,-0.25,\n,c,3,7\n");
        add("short row", "name,x,n\na,1.5,1200\nb,-0.25\nc,3,7\n");
        add("joined files", "name,x,n\na,1.5,1200\nname,x,n\nb,-0.25,\nc,3,7\n");
        add("other spellings", "name,x,n\na,+15E-1,1200\nb,\u2212.25,\nc,3.,+7\n");
        for (const std::string missing : {"NA", "N/A", "n/a", "NaN", "nan", "null", "NULL", "?", "#N/A", "-"}) {
            add(missing.c_str(), "name,x,n\na,1.5,1200\nb,-0.25," + missing + "\nc,3,7\n");
        }
    }

    void filesAsPeopleSaveThemMatchACleanOne()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(read(text.toStdString()), "name|x|n\n'a'|1.5|1200\n'b'|-0.25|\n'c'|3|7");
    }

    void findsTheHeader()
    {
        QCOMPARE(read("1,2,3\n4,5,6\n"), "column1|column2|column3\n1|2|3\n4|5|6");
        QCOMPARE(read("a,1\nb,2\n"), "column1|column2\n'a'|1\n'b'|2");
        QCOMPARE(read("A longer title\n1 2\n3 4\n"), "column1|column2\n1|2\n3|4");
        QCOMPARE(read("A title\nvalue\n1\n2\n"), "value\n1\n2");
        QCOMPARE(read("city,land\nNew York,US\nOslo,NO\n"), "city|land\n'New York'|'US'\n'Oslo'|'NO'");
        QCOMPARE(read("x,x,\n1,2,3\n"), "x|x_2|column3\n1|2|3");
        QCOMPARE(read("x y\nr1 1 2\nr2 3 4\n"), "column1|x|y\n'r1'|1|2\n'r2'|3|4");
        QCOMPARE(read("x,y\n"), "x|y");
        QCOMPARE(read("land,2019,2020\nNO,5.3,5.4\nSE,10,11\n"), "land|2019|2020\n'NO'|5.3|5.4\n'SE'|10|11");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "`header`");
        QCOMPARE(read("1,2\n3,4\n", {{"header", "yes"}}), "1|2\n3|4");
        QCOMPARE(read("a,b\nc,d\n", {{"header", "no"}}), "column1|column2\n'a'|'b'\n'c'|'d'");
        QCOMPARE(read("1,2\nx,y\n3,4\n", {{"skip-lines", std::vector{1.0}}}), "x|y\n3|4");
    }

    void keepsTextAndDigits()
    {
        QCOMPARE(read("t,n\nNA,1\n,2\nNO,3\n"), "t|n\n'NA'|1\n|2\n'NO'|3");
        QCOMPARE(read("t,n\n\"a,\"\"b\"\"\nc\",1\n5\" disk,2\n#f00,3\n"),
                 "t|n\n'a,\"b\"\nc'|1\n'5\" disk'|2\n'#f00'|3");
        QCOMPARE(read("i,u,r\n-9007199254740993,18446744073709551615,0.1234567890123456\n,1,1e300\n"),
                 "i|u|r\n-9007199254740993|18446744073709551615|0.1234567890123456\n|1|1e+300");
        QCOMPARE(read("n,m\n1,1\n2,1\n3 kg,1\n4,1\n"), "n|m\n'1'|1\n'2'|1\n'3 kg'|1\n'4'|1");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "t.CSV: line 4: '3 kg' is not a number");
        for (const QString cell : {"39.1 mm", "12%", "$5", "5 €", "21.5°C", "3 m/s", "2nd", "10 High Street"}) {
            read(QString("n,m\n%1,1\n%1,2\n%1,3\n").arg(cell).toStdString());
            QCOMPARE(m_scratch.warnings().contains("line 2: '" + cell + "' is not a number"),
                     cell != "2nd" && cell != "10 High Street");
        }
        for (const std::string negative : {"(2.5)", "2.5-"}) {
            read(QString("n,m\n1,1\n%1,1\n%1,1\n4,1\n").arg(negative.c_str()).toStdString());
            WB_VERIFY_CONTAINS(m_scratch.warnings(), ("line 3: '" + negative + "' is not a number").c_str());
        }
    }

    void doubtsNameTheirOption()
    {
        WB_VERIFY_CONTAINS(read("a;b\n1.234;5\n"), "t.CSV: line 2: '1.234' may be 1.234 or 1234; set `decimal`");
        QCOMPARE(read("a;b\n1.234;5\n", {{"decimal", "comma"}}), "a|b\n1234|5");
        QCOMPARE(read("a;b\n1.234;5\n", {{"decimal", "point"}}), "a|b\n1.234|5");
        WB_VERIFY_CONTAINS(read("a;b\n1,5;2.5\n1.234;0,5\n"), "`decimal`");
        QCOMPARE(read("1.5,2.5,c3\n1,2,3\n"), "1.5|2.5|c3\n1|2|3");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "`header`");
        WB_VERIFY_CONTAINS(read("a\tb\n1,234\t5\n"), "`decimal`");
        QCOMPARE(read("a\n1,5\n2,25\n"), "a\n1.5\n2.25");
        WB_VERIFY_CONTAINS(m_scratch.warnings(), "`delimiter`");
        const std::string chinese = encoded("名称,n\n龙,1\n", QStringEncoder("GB18030"));
        WB_VERIFY_CONTAINS(read(chinese), "set `encoding`");
        QCOMPARE(read(chinese, {{"encoding", "GB18030"}}), "名称|n\n'龙'|1");
        WB_VERIFY_CONTAINS(read("a\n1\n", {{"encoding", "klingon"}}), "no encoding 'klingon'");
        WB_VERIFY_CONTAINS(read("a\n1\n", {{"delimeter", "tab"}}), "did you mean 'delimiter'");
    }

    void badRowsGiveTheirLine()
    {
        WB_VERIFY_CONTAINS(read("a,b\n1,2\n3,4,5\n6,7\n"), "t.CSV: line 3: this row has 3 fields");
        WB_VERIFY_CONTAINS(read("a,b,c\n1,2,3\n4,5,6\n7,8"), "line 4: the file ends inside a row");
        WB_VERIFY_CONTAINS(read("a,b\n1,x\n2,\"open\n3,y\n"), "line 3: a quote opens here");
        WB_VERIFY_CONTAINS(read(""), "the file is empty");
        WB_VERIFY_CONTAINS(read("\n\n"), "holds no table");
    }

    // Each column shows what it is only in the last of many blocks, and quoted line ends straddle them.
    void lateSurprisesAreKept()
    {
        constexpr int rows = 60000;
        std::string text = "note;real;long;text\n";
        for (int row = 0; row < rows; ++row) {
            text += "\"two\nlines; here\";" + std::to_string(row) + ";1;007\n";
        }
        const auto table = m_scratch.read<Table>("late.csv", text + "end;0,5;9007199254740993;x\n");
        QCOMPARE(table.rows(), rows + 1);
        QCOMPARE(table.columns[0].labels->size(), 2);
        for (int row = 0; row < rows; ++row) {
            QCOMPARE(table.columns[1].hostView()[row], row);
        }
        QCOMPARE(table.columns[1].text(rows), "0.5");
        QCOMPARE(table.columns[2].text(rows), "9007199254740993");
        QCOMPARE(table.columns[3].text(0), "007");
        QCOMPARE(std::get<Table>(previewFile(m_scratch.path("late.csv"), {}, 20).data).rows(), 20);
    }

    void readsAnyWidth()
    {
        std::string row = "1.5";
        for (int column = 1; column < 100000; ++column) {
            row += ",2";
        }
        const auto table = m_scratch.read<Table>("wide.csv", row + "\n" + row + "\n");
        QCOMPARE(table.columns.size(), 100000);
        QCOMPARE(table.rows(), 2);
    }

    void formulasStayText()
    {
        const Table table{{Column::ofText("=name", {"=1+1", "+a", "-b", "@c", "'=d"}),
                           Column::of("n", Array<int>::of({-1, 2, 3, 4, 5}))}};
        std::ostringstream out;
        writeCsv(table, out);
        QCOMPARE(out.str(), "'=name,n\n'=1+1,-1\n'+a,2\n'-b,3\n'@c,4\n''=d,5\n");
        QCOMPARE(read(out.str()), textOf(table));
    }

    void readsNumpyLayouts()
    {
        const auto read = [this](const std::string& file) { return textOf(m_scratch.read<Table>("a.npy", file)); };
        const std::string values = bytesOf<int16_t, int16_t, int16_t, int16_t>(1, 2, 3, 4);
        QCOMPARE(read(npyFile("'<i2'", "2, 2", values)), "column1|column2\n1|2\n3|4");
        QCOMPARE(read(npyFile("'<i2'", "2, 2", values, "True")), "column1|column2\n1|3\n2|4");
        QCOMPARE(read(npyFile("'>i2'", "2,", values)), "column1\n256\n512");
        QCOMPARE(read(npyFile("'<f2'", "1,", bytesOf(uint16_t{0x3E00}))), "column1\n1.5");
        QCOMPARE(read(npyFile("[('b', '|b1'), ('x', '<f4'), ('t', '<U2')]", "1,", bytesOf(true, 2.5F, U'é', U'\0'))),
                 "b|x|t\n1|2.5|'é'");
        QCOMPARE(m_scratch.read<Volume>("a.npy", npyFile("'<i2'", "1, 1, 4", values)).bricks[0].dimensions,
                 IVec3(4, 1, 1));
        WB_VERIFY_CONTAINS(m_scratch.errorReading("a.npy", npyFile("'<f8'", "99999999, 9999", values)), "truncated");
        WB_VERIFY_CONTAINS(m_scratch.errorReading("a.npy", npyFile("'|O'", "1,", values)), "'|O' is not supported");
    }
};

WB_TEST_SUITE(TableFilesTest)

} // namespace
} // namespace warpbench

#include "table_files_test.moc"
