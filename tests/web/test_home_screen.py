"""The manifest and the icons that put the chest on a phone's home screen."""

import io

from PIL import Image


def test_the_browser_accepts_the_manifest_and_each_icon_is_its_stated_size(new_device, server):
    device = new_device("phone")
    device.visit()
    found = device.context.new_cdp_session(device.page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = server.http.get(found["url"]).json()
    assert (found["manifest"]["name"], manifest["display"]) == ("Gamechest", "standalone")

    apple = {"src": device.page.get_attribute("[rel=apple-touch-icon]", "href"), "sizes": "180x180"}
    for icon in [*manifest["icons"], apple]:
        picture = Image.open(io.BytesIO(server.http.get(icon["src"]).content))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert picture.getpixel((0, 0)) != picture.getpixel((picture.width // 2,) * 2)
    assert server.http.get("/_page/icons/99999.png").status_code == 404
