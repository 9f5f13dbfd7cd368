def test_the_games_files_are_compressed_and_the_admins_are_not(site):
    static = site.folder / "data/static"
    assert list(static.glob("css/every-page.*.css.gz"))
    assert list(static.glob("admin/css/base.*.css"))
    assert not list(static.glob("admin/**/*.gz"))
