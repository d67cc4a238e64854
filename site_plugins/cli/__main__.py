from site_plugins.cli import main

raise SystemExit(main())
