"""The report in real browsers: legible, with nothing overlapping or sticking out."""

import json

import pytest
import yaml
from browser import IN_FIREFOX, browser, console_errors, emulate  # noqa: F401
from reports import ODD_NAMES, make_report
from support import ROOT

CONFIG = json.dumps({
    "bin_schemes": {"forty": [str(length) for length in range(39)] + ["39+"]},
    "experiments": {
        "digits": {"game": "diffy", "bins": ["revised", "forty"],
                   "sample": {"sizes": [1, 10, 100, 5000], "replicates": 30, "seed": 1}},
        ODD_NAMES[-2]: {"game": "diffy", "max": 99999, "bins": ["original"]},
        "deals": {"game": "b4", "deals": "1-100", "sample": {"sizes": 50, "seed": 1}},
        "missed": {"game": "b4", "deals": "1-20000", "bins": ["original"],
                   "sample": {"sizes": 1000, "seed": 2003}},
        "sweep": {"game": "b4", "size": 3, "deals": "1-50",
                  "matrix": {"motion": ["slide", "step"]}},
        "small": {"game": "b4", "size": 2, "boards": "all"},
        "large": {"game": "b4", "size": 4, "boards": "all", "exact": False,
                  "sample": {"sizes": [20, 50], "replicates": 3, "seed": 1}},
    },
    "statistics": {"tolerance": 0.05},
})

FIND_FAULTS = """
const faults = [];
// Firefox reports the box of an SVG text with a margin of one pixel, for smoothing its edges.
const margin = navigator.userAgent.includes('Firefox') ? 1 : 0;
const inset = ({x, y, width, height}) =>
  new DOMRect(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
for (const chart of document.querySelectorAll('svg.chart')) {
  const frame = chart.getBoundingClientRect();
  const scale = frame.width / chart.viewBox.baseVal.width;
  const labels = [...chart.querySelectorAll('text')].map(text => ({
    name: text.textContent, box: inset(text.getBoundingClientRect()),
    size: parseFloat(getComputedStyle(text).fontSize) * scale}));
  labels.forEach(({name, box, size}, i) => {
    if (size < 11) faults.push(`${name} is ${size} pixels high`);
    if (box.left < frame.left - 0.5 || box.right > frame.right + 0.5 ||
        box.top < frame.top - 0.5 || box.bottom > frame.bottom + 0.5)
      faults.push(`${name} is cut off`);
    for (const other of labels.slice(0, i))
      if (box.left < other.box.right && other.box.left < box.right &&
          box.top < other.box.bottom && other.box.top < box.bottom)
        faults.push(`${name} overlaps ${other.name}`);
  });
}
for (const table of document.querySelectorAll('.table'))
  if (table.scrollWidth > table.clientWidth + 1) faults.push(`cut off: ${table.innerText}`);
for (const picture of document.querySelectorAll('.picture'))
  if (picture.scrollWidth > picture.clientWidth + 1) faults.push(`too wide: ${picture.innerText}`);
if (document.documentElement.scrollWidth > arguments[0]) faults.push('the page scrolls sideways');
return faults;
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    make_report(folder, CONFIG)
    return make_report(folder, CONFIG, "--add-replicates", 1)


@pytest.fixture
def page(browser, report):  # noqa: F811
    url = (report.folder / "index.html").as_uri()
    if browser.current_url != url:
        browser.get(url)
    return browser


@pytest.mark.parametrize("width", [360, 800, 1280])
def test_labels_have_room_and_nothing_overflows(page, width):
    emulate(page, width=width, phone=width < 600)
    assert page.execute_script("return document.querySelectorAll('svg.chart').length") > 30
    assert page.execute_script(FIND_FAULTS, width) == []
    assert page.execute_script("return performance.getEntriesByType('resource')") == []
    assert console_errors(page) == []


def test_that_check_sees_crowding(page):
    emulate(page, width=360, phone=True)
    resize = "document.querySelector('svg.chart').style.fontSize = arguments[0]"
    page.execute_script(resize, "30px")
    faults = " ".join(page.execute_script(FIND_FAULTS, 360))
    page.execute_script(resize, "")
    assert "overlaps" in faults and "is cut off" in faults


@pytest.mark.parametrize("dark", [False, True])
def test_charts_follow_the_theme(page, dark):
    emulate(page, dark=dark)
    paper, ink = page.execute_script("""
        const red = colour => parseInt(colour.slice('rgb('.length));
        return [red(getComputedStyle(document.body).backgroundColor),
                red(getComputedStyle(document.querySelector('.chart text')).fill)];""")
    assert (ink - paper if dark else paper - ink) > 150


@pytest.mark.skipif(IN_FIREFOX, reason="only Chromium can show a page as printed")
def test_folded_parts_open_on_a_click_and_always_print(page):
    hidden = "return [...document.querySelectorAll('main li')].filter(x => !x.offsetHeight).length"
    emulate(page)
    folded = page.execute_script(hidden)
    page.execute_script("[...document.querySelectorAll('summary')]"
                        ".find(x => x.textContent.includes('in sentences')).click()")
    assert 0 < page.execute_script(hidden) < folded
    emulate(page, width=700)
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    assert page.execute_script(hidden) == 0
    cut = [fault for fault in page.execute_script(FIND_FAULTS, 700) if "pixels high" not in fault]
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert cut == []


def test_a_chart_is_legible_in_a_file_of_its_own(page, report):
    emulate(page)
    page.get((report.folder / "digits.revised.chance.svg").as_uri())
    assert page.execute_script(FIND_FAULTS, 1280) == []


def with_less_work(path):
    """The same experiments and bins, with few enough boards and samples to be quick."""
    config = yaml.safe_load(path.read_text())
    as_typed = yaml.load(path.read_text(), yaml.BaseLoader)  # +20 is no number
    config["bin_schemes"] = as_typed.get("bin_schemes", {})
    del config["database"], config["reports"]
    for experiment in config["experiments"].values():
        sample = experiment.get("sample", {})
        if "deals" in experiment:
            experiment["deals"] = "1-256"
        if "until" in sample:
            sample["until"]["max_draws"] = 2000
        elif sample and not (experiment["game"] == "diffy" and experiment.get("exact", True)):
            sample["sizes"] = 100
        if "replicates" in sample:
            sample["replicates"] = 20
    return json.dumps(config)


@pytest.mark.parametrize("config", sorted((ROOT / "config").glob("*.yaml")), ids=lambda x: x.stem)
def test_every_shipped_config_fits_a_phone(browser, config, tmp_path):  # noqa: F811
    emulate(browser, width=360, phone=True, dark=True)
    browser.get((make_report(tmp_path, with_less_work(config)).folder / "index.html").as_uri())
    browser.execute_script("document.querySelectorAll('details').forEach(x => x.open = true)")
    assert browser.execute_script(FIND_FAULTS, 360) == []
