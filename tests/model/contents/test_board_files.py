"""Boards from drawing programs, and columns of numbers with a slip in them."""

import networkx as nx
import pytest
from making import write_game

import rulewright
from rulewright import Board, Mistake


@pytest.fixture
def read(tmp_path):
    folder = write_game(tmp_path / "tiny", "return finish()")

    def read(name, text, entry=None):
        (folder / "components.yaml").write_text(f"components: {{map: {{printed: Box, file: {entry or name}}}}}")
        (folder / name).write_text(text, encoding="utf-8")
        return rulewright.load(folder).game.component("map", Board)

    return read


def refused(read, *arguments):
    with pytest.raises(Mistake) as raised:
        read(*arguments)
    return f"{raised.value.place.file.name}:{raised.value.place.line}: {raised.value.cause} {raised.value.fix}"


def links(column, heading="Toll"):
    return f"From,To,{heading}\n" + "".join(f"s{at},s{at + 1},{cell}\n" for at, cell in enumerate(column.split("|")))


def tolls(board):
    return [board.graph[f"s{at}"][f"s{at + 1}"][0].get("toll") for at in range(len(board.graph) - 1)]


@pytest.mark.parametrize(
    ("column", "line", "cell"),
    [
        ("2|n/a", 3, "n/a"),
        ("N/A|N/A|N/A|2", 2, "N/A"),
        ("2|-|?|3", 3, "-"),
        ("2|#DIV/0!", 3, "#DIV/0!"),
        ("2||free", 4, "free"),
        ("1.5|2|1O", 4, "1O"),
        ("2|3 coins|4", 3, "3 coins"),
        ("1|2|3|4|5|6|free|lots", 8, "free"),
    ],
)
def test_a_word_among_numbers_is_an_error_at_its_cell(read, column, line, cell):
    said = refused(read, "it.csv", links(column))
    assert said.startswith(f"it.csv:{line}: 'toll': expected a number, got '{cell}'.")
    assert said.endswith("call it 'toll (text)'.")


@pytest.mark.parametrize(
    "column", ["gate|7|mill", "red|n/a|blue", "7|007", "08|09|10|11|12|13|14|15", "2|3|4|5|6|7|8|9|10|J|Q|K|A"]
)
def test_a_column_of_text_stays_text(read, column):
    assert tolls(read("it.csv", links(column))) == column.split("|")


@pytest.mark.parametrize("column", ["TRUE|FALSE", "yes|no"])
def test_a_column_of_truth_values_is_true_or_false_and_still_spelt_as_it_was(read, column):
    cells = tolls(read("it.csv", links(column)))
    assert [bool(each) for each in cells] == cells == [True, False]
    assert cells == column.split("|")


def test_a_column_can_say_that_it_is_text(read):
    assert tolls(read("it.csv", links("2|n/a", "Toll (text)"))) == ["2", "n/a"]
    assert tolls(read("it.csv", links("2|3", "Toll (text)"))) == ["2", "3"]


def test_signs_and_empty_cells_are_no_slip(read):
    assert tolls(read("it.csv", links("+2||-1|0.5"))) == [2, None, -1, 0.5]
    assert tolls(read("it.csv", links("5E-01|.25|1.2E+03"))) == [0.5, 0.25, 1200]


def test_a_slip_in_a_sheet_of_spaces(read):
    said = refused(read, "it.csv", "id,gold\na,1\nb,n/a\n", "{spaces: it.csv}")
    assert said.startswith("it.csv:3: 'gold': expected a number, got 'n/a'.")


def test_a_slip_in_yaml(read):
    text = "components:\n map:\n  printed: Box\n  value:\n  - {from: a, to: b, toll: 2}\n  - from: b\n    to: c\n"
    said = refused(read, "components.yaml", f"{text}    toll: n/a\n")
    assert said.startswith("components.yaml:8: 'toll': expected a number, got 'n/a'.")


@pytest.mark.parametrize("number", [2, "2"])
@pytest.mark.parametrize("on", ["spaces", "links"])
def test_a_slip_in_graphml(read, number, on):
    graph = nx.path_graph("abc")
    first, second = (graph.nodes["a"], graph.nodes["c"]) if on == "spaces" else (graph["a"]["b"], graph["b"]["c"])
    first["toll"], second["toll"] = number, "n/a"
    lines = list(nx.generate_graphml(graph))
    [line] = [at for at, text in enumerate(lines, 1) if "n/a" in text]
    said = refused(read, "it.graphml", "\n".join(lines))
    assert said.startswith(f"it.graphml:{line}: 'toll': expected a number, got 'n/a'.")


def keyed(extra, edge=""):
    kinds = {"x": "float", "y": "float", "size": "float", "r": "int", "g": "int", "b": "int"}
    names = ["x", "y", *extra.replace("edgelabel", "").split()]
    keys = "".join(f'<key attr.name="{name}" attr.type="{kinds[name]}" for="node" id="{name}"/>' for name in names)
    if "edgelabel" in extra:
        keys += '<key attr.name="Edge Label" attr.type="string" for="edge" id="edgelabel"/>'
    data = "".join(f'<data key="{name}">80</data>' for name in names)
    graph = f'<node id="a">{data}</node><node id="b"/><edge source="a" target="b" {edge}/>'
    return f'<graphml>{keys}<graph edgedefault="undirected">{graph}</graph></graphml>'


@pytest.mark.parametrize("extra", ["edgelabel", "edgelabel size", "edgelabel r g b", "size", "r g b"])
def test_gephi_is_the_right_way_up_whatever_is_left_out_of_the_export(read, extra):
    assert read("it.graphml", keyed(extra))["a"] == {"kind": "space", "position": (80, -80)}


def test_gephis_kind_of_link_is_kept(read):
    assert read("it.graphml", keyed("edgelabel", 'label="ferry"')).neighbours("a", by="ferry") == ["b"]


def test_other_graphml_is_not_turned_over(read):
    graph = nx.Graph()
    graph.add_node("a", x=1.0, y=2.0, size=3.0, label="A")
    for text in ("\n".join(nx.generate_graphml(graph, named_key_ids=named)) for named in (False, True)):
        assert read("it.graphml", text)["a"] == {"kind": "space", "label": "A", "size": 3, "position": (1, 2)}
    assert read("it.graphml", keyed(""))["a"]["position"] == (80, 80)


URI = 'y:attr.uri="http://www.yworks.com/xml/yfiles-common/2.0'
YFILES = f"""<graphml xmlns:y="y" xmlns:x="x" xmlns:yjs="yjs">
<key id="open" for="node" attr.type="boolean" attr.name="Expanded" {URI}/folding/Expanded"><default>true</default></key>
<key id="labels" for="all" attr.name="NodeLabels" {URI}/NodeLabels"/>
<key id="shape" for="all" attr.name="NodeGeometry" {URI}/NodeGeometry"/>
<key id="tags" for="all" attr.name="UserTags" {URI}/UserTags"/>
<key id="style" for="edge" attr.name="EdgeStyle" {URI}/EdgeStyle"/>
<key id="shared" attr.name="SharedData" {URI}/SharedData"/>
<data key="shared"><y:SharedData>
  <yjs:Arrow x:Key="1" type="TRIANGLE"/>
  <yjs:PolylineEdgeStyle x:Key="2" targetArrow="{{y:GraphMLReference 1}}"/>
</y:SharedData></data>
<graph edgedefault="directed">
  <node id="n0">
    <data key="labels"><x:List><y:Label><y:Label.Text><![CDATA[Old
      Mill]]></y:Label.Text></y:Label></x:List></data>
    <data key="shape"><y:RectD X="-15" Y="35" Width="30" Height="30"/></data>
    <data key="tags"><y:Json>{{"kind": "inn", "Bed Count": 2}}</y:Json></data>
    <port name="p0"/>
  </node>
  <node id="n1"><data key="shape"><y:RectD X="0" Y="0" Width="500" Height="500"/></data><graph edgedefault="directed">
    <node id="n1::n0">
      <data key="labels"><x:List><y:Label Text="Ford"/></x:List></data>
      <data key="shape"><y:RectD X="85" Y="-15" Width="30" Height="30"/></data>
    </node>
  </graph></node>
  <edge source="n0" target="n1::n0" sourceport="p0">
    <data key="labels"><x:List><y:Label><y:Label.Text>Lane</y:Label.Text></y:Label></x:List></data>
    <data key="shape"><x:List><y:Bend Location="1,2"/><y:Bend Location="3.5,-4"/></x:List></data>
    <data key="style">STYLE</data>
  </edge>
</graph></graphml>"""


def test_yfiles_labels_positions_bends_and_tags_are_read(read):
    board = read("it.graphml", YFILES.replace("STYLE", ""))
    assert dict(board.graph.nodes(data=True)) == {
        "Old Mill": {"label": "Old Mill", "kind": "inn", "bed-count": 2, "position": (0, 100)},
        "Ford": {"label": "Ford", "kind": "space", "position": (200, 0)},
    }
    assert board.graph["Old Mill"]["Ford"][0] == {"label": "Lane", "kind": "path", "via": [(2, 4), (7, -8)]}


def arrow(end, inner):
    return f"<yjs:PolylineEdgeStyle.{end}Arrow>{inner}</yjs:PolylineEdgeStyle.{end}Arrow>"


def polyline(*arrows):
    return f"<yjs:PolylineEdgeStyle>{''.join(arrows)}</yjs:PolylineEdgeStyle>"


@pytest.mark.parametrize(
    ("style", "starts"),
    [
        (polyline(), ["Ford", "Old Mill"]),
        ('<yjs:PolylineEdgeStyle sourceArrow="DEFAULT" targetArrow="DEFAULT"/>', ["Ford", "Old Mill"]),
        ('<yjs:ArcEdgeStyle targetArrow="{x:Static yjs:Arrow.NONE}"/>', ["Ford", "Old Mill"]),
        ('<y:GraphMLReference ResourceKey="2"/>', ["Old Mill"]),
        (polyline(arrow("source", "<yjs:Arrow/>"), arrow("target", '<yjs:Arrow type="NONE"/>')), ["Ford"]),
        ("<yjs:SomebodysOwnStyle/>", ["Old Mill"]),
    ],
)
def test_yfiles_links_go_by_their_arrowheads(read, style, starts):
    assert sorted(start for start, _ in read("it.graphml", YFILES.replace("STYLE", style)).graph.edges()) == starts


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('X="85"', 'X="left"', "it.graphml:23: 'left' is not a number."),
        ("STYLE", '<y:GraphMLReference ResourceKey="9"/>', "it.graphml:29: This refers to shared data '9'"),
    ],
)
def test_a_fault_in_a_yfiles_drawing_is_named_with_its_line(read, old, new, said):
    assert refused(read, "it.graphml", YFILES.replace(old, new)).startswith(said)
