# PROCESS and CONNECTION_ADMIN end the sessions of a user that loses a right. The second overrides read_only, but not
# super_read_only. ROLE_ADMIN revokes a role. ALLOW_NONEXISTENT_DEFINER recreates a dropped user whose views still exist,
# and before MySQL 8.2 that takes SET_USER_ID. SELECT on mysql.* reads grants and password hashes.
CREATE USER windlass_admin IDENTIFIED BY 'choose a password';
GRANT CREATE USER, PROCESS, CONNECTION_ADMIN, ROLE_ADMIN /*!80200 , ALLOW_NONEXISTENT_DEFINER */ ON *.* TO windlass_admin;
GRANT SELECT ON mysql.* TO windlass_admin;
GRANT CREATE, SELECT, INSERT, UPDATE, DELETE ON windlass.* TO windlass_admin;
GRANT ALL ON `prod\_%`.* TO windlass_admin WITH GRANT OPTION;
