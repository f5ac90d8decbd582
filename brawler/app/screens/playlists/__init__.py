"""The screens on which playlists are built."""
